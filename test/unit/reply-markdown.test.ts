import fc from "fast-check";
import { expect, test } from "vitest";
import { sourceRangesOf } from "../../server/search/excerpt.ts";
import { parse, runOf, writtenRange } from "../../viewer/views/turns/markdown.ts";
import { sectionsOf } from "../../viewer/views/turns/sections.ts";

const r = String.raw;
const TAGS = { strong: "b", emphasis: "i", inlineCode: "code", tableCell: "td", heading: "h" };

function shown(source) {
  const parsed = parse(source);
  const draw = (node) => {
    if (node.type === "break") return "⏎";
    const inner = node.children?.map(draw).join("") ?? runOf(node, parsed).text;
    if (node.type === "link") return `<a ${node.url}>${inner}</a>`;
    return TAGS[node.type] ? `<${TAGS[node.type]}>${inner}</${TAGS[node.type]}>` : inner;
  };
  return draw(parsed.tree);
}
const texOf = (source) => parse(source).formulas.map(({ tex }) => tex.trim());

test.each([
  r`C:\Users\kim\.config\app.toml`,
  r`C:\Users\Kim Lee\_work\(old)\#1 and D:\.cache\$tmp`,
  r`C:\Program Files (x86)\_app\[a]\[b=1\]`,
  r`\\nas\share\.git and \\?\C:\_x and \\wsl$\Ubuntu\.ssh`,
  r`%APPDATA%\.vibe\*.json, $env:USERPROFILE\.ssh, $HOME\_x, ~\.ssh and ..\..\_build`,
  r`node_modules\.bin, src\app\__init__.py and src\__tests__\a.ts`,
  r`C:\Users\<name>\.config and C:\logs\*\*.log`,
  "It is in C:\\temp\\\nand nowhere else",
  "shop/__init__.py, __init__.py, __tests__/a.ts and a/__custom__/b",
  'Define __init__ and __post_init__, if __name__ == "__main__", or obj.__weird__',
  "pages/_app_/x and lib/_a.ts or b_",
  "src/**/*.ts and lib/**/*.js",
  "**/*.test.* or **/node_modules/** or src/** or lib/**",
  "*.ts,*.js and src/*, lib/*, and test_*.py or *_test.go or test_*.go",
  "2*3*4 = 24, a*b*c, (a+b)*(c+d)*e, width*height*depth",
  "体积 = 长*宽*高，总价是单价*数量*折扣*2。",
  "（上底+下底）*高*0.5，2*长*宽，长*（宽+1）*高，半径*半径*π",
  "x**2 + y**2 and 2**n - 3**n",
  "COUNT(*) and COUNT(*)",
  "$5 to $10, $5-$10, 5$ or 10$, US$5 and US$6",
  "$5 a seat (or 4$), 价格$5，另一个是6$。",
  "$HOME/$USER, ${A}/${B} and $PATH:$(pwd)",
  "Cheap is $, fair is $$ and dear is $$ or $$$",
  "PID is $$ and the file is tmp_$$.",
  "Use $HOME_DIR and then pay 5$",
  "Use the <br> tag",
])("%s reads as written", (source) => {
  expect(shown(source)).toBe(source);
  expect(texOf(source)).toEqual([]);
});

test.each([
  [
    "**注意：**先备份，再改**「主库」**的配置。",
    "<b>注意：</b>先备份，再改<b>「主库」</b>的配置。",
  ],
  ["これは**「重要」**です。*（注）*を見る", "これは<b>「重要」</b>です。<i>（注）</i>を見る"],
  [
    "这是*重点*，用*React*算长*宽*高，*先*看**长*宽**",
    "这是<i>重点</i>，用<i>React</i>算长*宽*高，<i>先</i>看<b>长*宽</b>",
  ],
  ["**스크립트(script)**는", "<b>스크립트(script)</b>는"],
  ["**https://a.example/b**的", "<b><a https://a.example/b>https://a.example/b</a></b>的"],
  ["[条目](https://a.example/甲（乙）)", "<a https://a.example/甲（乙）>条目</a>"],
  [
    "https://a.example/__init__.py",
    "<a https://a.example/__init__.py>https://a.example/__init__.py</a>",
  ],
  [r`1\. a \*b\* sk\_test\_4 \[1\] \$5 C:\\Users\\kim`, r`1. a *b* sk_test_4 [1] $5 C:\Users\kim`],
  [
    "__bold__ _it_ ***both*** *a*/*b* **a**/**b**",
    "<b>bold</b> <i>it</i> <i><b>both</b></i> <i>a</i>/<i>b</i> <b>a</b>/<b>b</b>",
  ],
  ["**A**pple, the *n*th, un**believ**able", "<b>A</b>pple, the <i>n</i>th, un<b>believ</b>able"],
  [
    "**src/** **/api/users** **.env** *Done.* _Done._",
    "<b>src/</b> <b>/api/users</b> <b>.env</b> <i>Done.</i> <i>Done.</i>",
  ],
  [r`**C:\a\.b** *2*3 is 6* **src/**/*.ts**`, r`<b>C:\a\.b</b> <i>2*3 is 6</i> <b>src/**/*.ts</b>`],
  ["**$5** or **$10**", "<b>$5</b> or <b>$10</b>"],
  ["one\\\ntwo", "one⏎two"],
  ["|a<br>b<BR/>**c<br />d**|<hr>|\n|-|-|", "<td>a⏎b⏎<b>c⏎d</b></td><td><hr></td>"],
  [
    "| `a | b` | `c \\| d` | `||` |\n|-|-|-|",
    "<td><code>a | b</code></td><td><code>c | d</code></td><td><code>||</code></td>",
  ],
  ["| ` | tick | ` |\n|-|-|-|", "<td>`</td><td>tick</td><td>`</td>"],
  ["| $|x|$ | $5 | 6$ |\n|-|-|-|", "<td>$|x|$</td><td>$5</td><td>6$</td>"],
])("%s is read as Markdown", (source, expected) => expect(shown(source)).toBe(expected));

test.each([..."，。、；：！？）」』】》”…"])("a bare link ends at %s", (sign) => {
  const url = "https://docs.example/开始?a=1";
  expect(shown(`在 ${url}${sign}先看 ${url}${sign}`)).toBe(
    `在 <a ${url}>${url}</a>${sign}先看 <a ${url}>${url}</a>${sign}`,
  );
});

test.each([
  ["\\[\nS\n=\n\\{a \\\\ b\\}\n\\]", ["S\n=\n\\{a \\\\ b\\}"]],
  [r`\(a*b*c\)\(x\), $$y_1$$, $z$ and \[ n \]`, ["a*b*c", "x", "y_1", "z", "n"]],
  ["1. Sum:\n   $$\n   a\n   - b\n   $$\n2. $5, or $2^n$", ["a\n   - b", "2^n"]],
  ["> $$\n> a > b\n> $$", ["a > b"]],
  ["$$\na\n\n+ b\n$$", ["a\n\n+ b"]],
  [r`\begin{align}a&=b\\[2pt]c&=d\end{align}`, [r`\begin{align}a&=b\\[2pt]c&=d\end{align}`]],
  ["`$a$` and\n```sh\necho $$ \\(x\\)\n```\n$$b$$", ["b"]],
])("%j has its formulas", (source, expected) => expect(texOf(source)).toEqual(expected));

test("a section does not end inside a formula", () => {
  const reply = `${"word ".repeat(398)}\n\n$$\na = 1234567890\n\nb = 2\n$$\n\nThe end.`;
  const [{ end }] = sectionsOf(reply);
  expect(reply.slice(end)).toBe("The end.");
});

test("whatever is masked, each character shown is where it was written", () => {
  const parts = [
    "C:\\",
    "\\.",
    "a",
    "2",
    "*",
    "**",
    "__init__",
    "/",
    "$",
    "$$",
    "\\(",
    "\\)",
    "`",
    "|",
    "\n",
    " ",
    "，",
    "https://a.example",
    "\n|-|-|\n",
    "> ",
  ];
  const leaves = (node) => node.children?.flatMap(leaves) ?? (node.type === "text" ? [node] : []);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 20, size: "max" }), (some) => {
      const parsed = parse(some.join(""));
      for (const run of leaves(parsed.tree).map((node) => runOf(node, parsed)))
        for (const { 0: sign, index } of run.text.matchAll(/\S/g)) {
          const range = writtenRange(run, [index, index + 1], parsed.masked);
          expect([sign, `\\${sign}`]).toContain(parsed.source.slice(...range));
        }
    }),
    { numRuns: 200 },
  );
});

test.each([
  "\\(",
  "\\[ ",
  "$a ",
  "$$ ",
  "\\begin{a}",
  "C:\\",
  "a\\.",
  "_",
  "a_",
  "`",
  "](",
  "%a",
  " ",
  "**/",
  "长*",
])("a section full of %j is parsed without a stall", (unit) => {
  const reply = unit.repeat(19_000 / unit.length);
  const began = performance.now();
  for (const { start, end, isVerbatim } of sectionsOf(reply))
    if (!isVerbatim) parse(reply.slice(start, end));
  expect(performance.now() - began).toBeLessThan(2_000);
});

test("a search finds its phrase in the source through styling, or else its words", () => {
  const text = `${"Café first. ".repeat(30)}An **expired** login\nstays in the outbox.`;
  const found = (phrase) =>
    sourceRangesOf(text, phrase, phrase.split(" ")).map((range) => text.slice(...range));
  expect(found("an expired login stays")).toEqual(["An **expired** login\nstays"]);
  expect(found("outbox logins")).toEqual(["login", "outbox"]);
});
