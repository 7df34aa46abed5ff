import{t as e}from"./limits.js";import{y as t}from"./collections.js";import{C as n,f as r}from"./mask.js";import{s as i}from"./kept-out.js";import"./turn-text.js";function a(e,t,n){let r=i(e.reply??``,n),[a,o]=[e.reply?.trim()??``,r.trim()];return!o||c(a).includes(c(o))?e:u(e,t,l(r,a)??`

`+r)}function o(e,t,n){if(n===(e.reply??``))return e;let r=l(n,e.reply?.trim()??``);return r?.trim()?u(e,t,r):e}function s(e,t){let[n,r]=[e.trim(),t.trim()];if(!r||r===n)return e;let i=e=>e.split(`
`).map(e=>e.trim()),a=new Set([``,...i(r)]);return i(n).every(e=>a.has(e))?t:r+`

`+n}function c(e){return`

`+e+`

`}function l(e,t){if(!t)return e;let n=c(e.trim()).indexOf(c(t));return n<0?void 0:e.trim().slice(n+t.length)}function u(n,r,i){if(n.replyCut||n.erased)return n;let a=n.reply??``,o=t(a+i,e.userTextCharacters);return{...n,reply:o,replyCut:o.length<a.length+i.length||void 0,replyParts:[...n.replyParts??[],{...r,from:a.length}]}}function d(e,t){return(i,o)=>n(i,a(r(i,e),o,t))}export{o as a,a as i,c as n,s as r,d as t};