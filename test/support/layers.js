// An ESLint rule: a folder imports only from those before it, and no file imports itself by way of others.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const RELATIVE_IMPORT = /(?:from |import\(?\s*)"(\.[^"]+\.(?:ts|svelte))"/g;

function importsOf(path) {
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  return Array.from(text.matchAll(RELATIVE_IMPORT), ([, target]) => join(dirname(path), target));
}

/** The order of folders leaves room for a circle only within one. */
function leadsBack(from, to) {
  const reached = new Set([from]);
  for (const path of reached)
    for (const next of importsOf(path)) if (dirname(next) === dirname(to)) reached.add(next);
  return reached.has(to);
}

export const layers = {
  meta: { schema: [{ type: "array", items: { type: "string" } }] },
  create({ cwd, filename, options: [order], report }) {
    const folderOf = (path) => relative(cwd, dirname(path)).replaceAll(sep, "/");
    const own = folderOf(filename);
    const check = ({ source: node }) => {
      if (!/^\..*\.(?:ts|svelte)$/.test(node?.value)) return;
      const target = join(dirname(filename), node.value);
      const folder = folderOf(target);
      if (!order.slice(0, order.indexOf(own) + 1).includes(folder))
        report({
          node,
          message: `${own} may not import from ${folder}: see the order in eslint.config.js.`,
        });
      else if (folder === own && leadsBack(target, filename))
        report({ node, message: "This import closes a circle." });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
