var e=/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;function t(t){return t.replaceAll(`\r
`,`
`).replace(e,`�`)}function n(t){return t.replace(e,e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`)}export{n,t};