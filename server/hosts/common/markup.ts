// A host's markup in a reply is an order to its app, except where the reply shows it as code.

const CODE =
  /(^[ \t]*(`{3,}|~{3,}(?!~))[^`\n]*\n[^]*?(?:^[ \t]*\2[`~]*[ \t\r]*$|(?![^]))|`[^`\n]+`)/;

/** `markup` has the flags `g` and `m`, and no groups. */
export function withoutMarkup(reply: string, markup: RegExp): string {
  const codeOrMarkup = new RegExp(`${CODE.source}|${markup.source}`, markup.flags);
  return reply.replace(codeOrMarkup, (_, code?: string) => code ?? "");
}
