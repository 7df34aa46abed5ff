import{t as e}from"./errors.js";import{t}from"./limits.js";import{x as n}from"./collections.js";import{C as r}from"./mask.js";import{t as i}from"./typed-words.js";import{r as a,s as o}from"./kept-out.js";function s(r){if(!n(r,t.userTextCharacters))return;let i=t.userTextCharacters.toLocaleString(`en`);throw new e(`too_large`,`userText is over the limit of ${i} characters for one turn. Nothing was saved.`)}function c(n){if(n<=t.turnsPerCanvas)return;let r=t.turnsPerCanvas.toLocaleString(`en`);throw new e(`too_large`,`This would pass the limit of ${r} turns for a canvas. Nothing was saved; open a new canvas.`)}function l({turns:e}){return e.reduce((e,{id:t})=>Math.max(e,Number(t.slice(1))||0),e.length)}function u(e,t,n,r,{task:a,hostTurnId:o}){c(e.turns.length+1);let{words:s,wrapper:u}=i(n),d=u===void 0?void 0:[u];return{id:`t${l(e)+1}`,...t,userText:s,textSource:r,hostTurnId:o,task:a||void 0,hostWrappers:d,picks:[],syncs:[]}}function d(e,t,n,r){let i=e.userText+n;return s(i),{...e,userText:i,hostWrappers:r===void 0?e.hostWrappers:[...e.hostWrappers??[],r],appends:[...e.appends??[],{...t,from:e.userText.length}]}}function f({userText:e,appends:t=[]},n){let r=[0,...t.map(({from:e})=>e),e.length];return r.some(t=>r.some(r=>r>t&&e.slice(t,r).trim()===n.trim()))}function p(e,t,n){let{words:r,wrapper:a}=i(n),s=o(e.userText,r);return e.textSource===`host`||f(e,s)?e:d(e,t,s.startsWith(e.userText)?s.slice(e.userText.length):`

`+s,a)}function m(e,t,n){return!e.erased&&e.textSource===`host`&&n.length>e.userText.length&&n.startsWith(e.userText)?d(e,t,n.slice(e.userText.length)):e}function h(e,r,i){let a=`

`+i;return e.erased||(e.userText+`

`).includes(a+`

`)||n(e.userText+a,t.userTextCharacters)||e.userText===i?e:d(e,r,a)}function g(e,t){return!e.task||!t||e.task===t}function _(e,{task:t,hostTurnId:n}){return n===void 0?void 0:e.turns.findLast(e=>e.hostTurnId===n&&g(e,t))}function v(e,t){return s(e),(n,o)=>{let s=_(n,t);if(!s)return r(n,u(n,o,e,`host`,t));let{words:c,wrapper:l}=i(a(n,e)),f=s.userText.slice(s.appends?.at(-1)?.from);return!l&&[c,`

`+c].includes(f)?n:r(n,d(s,o,`

`+c,l))}}export{s as a,h as c,u as i,m as l,g as n,c as o,l as r,_ as s,v as t,p as u};