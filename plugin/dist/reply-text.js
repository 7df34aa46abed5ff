import{t as e}from"./limits.js";import{F as t,q as n,u as r}from"./words.js";import{l as i,s as a}from"./kept-out.js";import"./turn-text.js";function o(e,t,n){let r=a(e.reply??``,n),[i,o]=[e.reply?.trim()??``,r.trim()];return!o||u(i).includes(u(o))?e:f(e,t,d(r,i)??`

`+r)}function s(e,t,n,{mayReplace:r,handedOn:a}){if(n===(e.reply??``)||e.erased)return e;let[o,s]=[e.reply?.trim()??``,n.trim()];if(s.startsWith(o)||i(o)||i(s)||!r){let r=d(n,o);return r?.trim()?f(e,t,r):e}let c=o.startsWith(s)?o.slice(s.length).trim():void 0;if(c&&!(a&&(c.includes(a)||a.includes(c)))||o.replace(/\s/g,``)===s.replace(/\s/g,``))return e;let l={...e,reply:void 0,replyParts:void 0,replyCut:void 0};return n?f(l,t,n):l}function c(e,t){let n=0,r=t.flatMap(e=>e.asks??[]).flatMap(({kind:t,text:r})=>{let i=e.reply?.indexOf(r,n)??-1;return i<0?[]:{kind:t,from:i,to:n=i+r.length}});return{...e,asks:r.length>0?r:void 0}}function l(e,t){let[n,r]=[e.trim(),t.trim()];if(!n)return t;if(!r||r===n)return e;let i=e=>e.split(`
`).map(e=>e.trim()),a=new Set([``,...i(r)]);return i(n).every(e=>a.has(e))?t:r+`

`+n}function u(e){return`

`+e+`

`}function d(e,t){if(!t)return e;let n=u(e.trim()).indexOf(u(t));return n<0?void 0:e.trim().slice(n+t.length)}function f(t,n,i){if(t.replyCut||t.erased)return t;let a=t.reply??``,o=r(a+i,e.userTextCharacters);return{...t,reply:o,replyCut:o.length<a.length+i.length||void 0,replyParts:[...t.replyParts??[],{...n,from:a.length}]}}function p(e,r){return(i,a)=>n(i,o(t(i,e),a,r))}export{o as a,c as i,u as n,s as o,l as r,p as t};