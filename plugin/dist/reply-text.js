import{M as e,S as t}from"./map-fields.js";import{t as n}from"./limits.js";import{n as r}from"./text.js";import{s as i}from"./kept-out.js";import"./turn-text.js";function a(e,t,n){let r=i(e.reply??``,n),[a,o]=[e.reply?.trim()??``,r.trim()];return!o||s(a).includes(s(o))?e:l(e,t,c(r,a)??`

`+r)}function o(e,t,n){if(n===(e.reply??``))return e;let r=c(n,e.reply?.trim()??``);return r?.trim()?l(e,t,r):e}function s(e){return`

`+e+`

`}function c(e,t){if(!t)return e;let n=s(e.trim()).indexOf(s(t));return n<0?void 0:e.trim().slice(n+t.length)}function l(e,t,i){if(e.replyCut||e.erased)return e;let a=e.reply??``,o=r(a+i,n.userTextCharacters);return{...e,reply:o,replyCut:o.length<a.length+i.length||void 0,replyParts:[...e.replyParts??[],{...t,from:a.length}]}}function u(n,r){return(i,o)=>e(i,a(t(i,n),o,r))}export{o as i,s as n,a as r,u as t};