// Large and right-to-left maps, drawn by the programs that people draw them with.
import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { overlapsIn } from "../support/boxes.ts";
import { newWindow } from "../support/browser.ts";
import { claim, link, saying, topic, turn } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

const lacksRsvg = !process.env.CI && spawnSync("rsvg-convert", ["--version"]).status !== 0;
const textOf = (n) => `Claim ${String(n).padStart(4, "0")} says that the plan needs one more week`;

async function largeCanvas(claims, topics, ...lastTurns) {
  const turns = Array.from({ length: claims / 100 }, (_, hundred) => {
    const numbers = Array.from({ length: 100 }, (_, n) => hundred * 100 + n);
    return turn(numbers.map(textOf).join(". "), [
      ...Array.from({ length: topics }, (_, n) => topic(`k${n}`)),
      ...numbers.map((n) =>
        claim(`c${n}`, textOf(n), textOf(n), { primaryTopicId: `k${n % topics}` }),
      ),
    ]);
  });
  return (await startCanvas({ turns: [...turns, ...lastTurns] })).canvas;
}

async function pageWith(content) {
  const page = await (await newWindow()).newPage();
  await page.setContent(content);
  return page;
}

test.skipIf(lacksRsvg).each([20, 1])(
  "rsvg-convert draws 800 claims in %d topics, at full size",
  async (topics) => {
    const conflict = turn("The first and the last clash", [link("c0", "contradicts", "c799")]);
    const svg = await (await largeCanvas(800, topics, conflict)).export("svg");
    const png = execFileSync("rsvg-convert", { input: svg, maxBuffer: Infinity });
    expect(svg).toContain(`viewBox="0 0 ${png.readUInt32BE(16)} ${png.readUInt32BE(20)}"`);
    expect(new Set(svg.match(/Claim \d{4}/g)).size).toBe(800);
    expect(svg.match(/stroke="#c4262e" stroke-dasharray/g)).toHaveLength(1);
    const boxes = [...svg.matchAll(/translate\((\d+) (\d+)\)"><rect width="(\d+)" height="(\d+)"/g)]
      .map((match) => match.slice(1).map(Number))
      .map(([x, y, width, height]) => ({ x, y, width, height }));
    expect(boxes.length).toBeGreaterThan(1600);
    expect(overlapsIn(boxes)).toEqual([]);
  },
);

test("1,000 claims fit Mermaid's limit, with the decision kept and the rest counted", async () => {
  const decision = saying("last", "Ship in May", { type: "decision", primaryTopicId: "k0" });
  const source = await (await largeCanvas(1000, 20, decision)).export("mermaid");
  expect(source.length).toBeLessThanOrEqual(50_000);
  expect(source).toContain("Ship in May");
  expect(source.match(/Topic k\d+/g)).toHaveLength(20);
  const [, leftOut] = /(\d+) more claims left out/.exec(source);
  expect(source.match(/Claim \d{4}/g).length + Number(leftOut)).toBe(1000);

  const page = await pageWith("");
  await page.addScriptTag({
    path: createRequire(import.meta.url).resolve("mermaid/dist/mermaid.min.js"),
  });
  expect(await page.evaluate((text) => window.mermaid.parse(text), source)).toMatchObject({
    diagramType: "mindmap",
  });
});

test("each label of an SVG has its own direction on every line, and stays in its box", async () => {
  const rightToLeft = [
    "نستخدم SQLite محليًا!",
    "ش".repeat(30),
    "ش ".repeat(60).trim(),
    "SQLite هو الخيار الأفضل",
    `אנחנו ${"משתמשים SQLite and Redis ".repeat(6)}היום`,
  ];
  const leftToRight = ["Call it سلام for now", "Щ".repeat(40)];
  const turns = [...rightToLeft, ...leftToRight].map((label, n) =>
    saying(`c${n}`, label, { primaryTopicId: `t${n}` }, topic(`t${n}`, label)),
  );
  const page = await pageWith(await (await startCanvas({ turns })).canvas.export("svg"));
  const lines = await page.locator("tspan").evaluateAll((spans) =>
    spans.map((span) => {
      const line = span.getBBox();
      const { width } = span.closest("g").querySelector("rect").getBBox();
      return {
        label: span.parentElement.textContent,
        direction: getComputedStyle(span).direction,
        isInside: line.x >= 0 && line.x + line.width <= width,
      };
    }),
  );
  expect(lines.filter(({ isInside }) => !isInside)).toEqual([]);
  expect(
    new Set(lines.filter(({ direction }) => direction === "rtl").map(({ label }) => label)),
  ).toEqual(new Set(rightToLeft));
});
