import{t as e}from"./limits.js";import{n as t}from"./text.js";import{C as n,f as r}from"./occurrences.js";import{s as i}from"./kept-out.js";import"./turn-text.js";function a(e,t,n){let r=i(e.reply??``,n),[a,o]=[e.reply?.trim()??``,r.trim()];return!o||s(a).includes(s(o))?e:l(e,t,c(r,a)??`

`+r)}function o(e,t,n){if(n===(e.reply??``))return e;let r=c(n,e.reply?.trim()??``);return r?.trim()?l(e,t,r):e}function s(e){return`

`+e+`

`}function c(e,t){if(!t)return e;let n=s(e.trim()).indexOf(s(t));return n<0?void 0:e.trim().slice(n+t.length)}function l(n,r,i){if(n.replyCut||n.erased)return n;let a=n.reply??``,o=t(a+i,e.userTextCharacters);return{...n,reply:o,replyCut:o.length<a.length+i.length||void 0,replyParts:[...n.replyParts??[],{...r,from:a.length}]}}function u(e,t){return(i,o)=>n(i,a(r(i,e),o,t))}export{o as i,s as n,a as r,u as t};