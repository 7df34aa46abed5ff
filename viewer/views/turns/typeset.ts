// Loaded when a reply first has maths. It imports nothing of the viewer's, which so stays one script.
import temml from "temml";
import "temml/dist/Temml-Local.css";

interface TemmlNode {
  attributes?: Record<string, string>;
  style?: Record<string, string>;
  children?: TemmlNode[];
  toNode: () => Element;
}

const MOST = { characters: 4_000, depth: 10, elements: 5_000, doublings: 3 };
/** Temml sets the argument of each more than once, so nesting them multiplies its work. */
const DOUBLING = /\\(?:cancelto|equilibrium|(?:math)?llap)/g;
/** Temml makes as many columns as it is told to. */
const MANY_COLUMNS =
  /\\begin(?!\s*\{[a-zA-Z]+\*?\})|\\begin\s*\{align(?:ed)?at\*?\}(?!\s*\{\d\d?\})/;
/** A macro that doubles its argument outgrows any limit on expansions. A reference would be a link. */
const REFUSED =
  /\\(?:[gex]?def|(?:future)?let|(?:new|renew|provide)command|(?:eq)?ref)(?![a-zA-Z])/;

/** Undefined for TeX that is wrong, or too much to set at once. */
export function typeset(tex: string, displayMode: boolean): Element | undefined {
  if (tex.length > MOST.characters || depthOf(tex) > MOST.depth || REFUSED.test(tex))
    return undefined;
  if ((tex.match(DOUBLING)?.length ?? 0) > MOST.doublings) return undefined;
  const rows = tex.split("\\\\");
  const cells = rows.length * Math.max(...rows.map((row) => row.split("&").length));
  if (cells > MOST.elements || MANY_COLUMNS.test(tex)) return undefined;
  // Outside an environment, a display would drop its line breaks.
  const isGathered = displayMode && rows.length > 1 && !/\\begin|\\substack/.test(tex);
  try {
    const tree = temml.__renderToMathMLTree(
      isGathered ? `\\begin{gathered}${tex}\\end{gathered}` : tex,
      { wrap: "tex", displayMode, throwOnError: true, maxSize: [10, 100] },
    ) as TemmlNode;
    const nodes = [tree];
    for (const node of nodes) {
      if (nodes.push(...(node.children ?? [])) > MOST.elements) return undefined;
      fitForPage(node);
    }
    return tree.toNode();
  } catch {
    return undefined;
  }
}

/** The page's policy allows a style only as a property, and a `\label` must not take an id of the page's. */
function fitForPage(node: TemmlNode): void {
  const { attributes = {} } = node;
  if (attributes.style) node.style = { cssText: attributes.style, ...node.style };
  delete attributes.style;
  delete attributes.id;
}

function depthOf(tex: string): number {
  let [depth, deepest] = [0, 0];
  for (const [sign] of tex.matchAll(/\\begin|\\end|\\.|[{}]/g)) {
    if (sign === "{" || sign === "\\begin") deepest = Math.max(deepest, ++depth);
    else if (sign === "}" || sign === "\\end") depth = Math.max(depth - 1, 0);
  }
  return deepest;
}
