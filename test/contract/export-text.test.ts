// The words of an export: its language, its file's name, and text that must stay text.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { remark } from "remark";
import remarkMath from "remark-math";
import { expect, test } from "vitest";
import { formatForFile, slugOf } from "../../server/exports/file-names.ts";
import { languageOf } from "../../server/exports/language.ts";
import { callCli } from "../support/call-cli.ts";
import { saying, topic } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

test.each([
  ["en", "料金の見直し", "月額は千円にする"],
  ["en", "料金改定", "年間契約", "月額は千円にする"],
  ["en", "新規顧客リスト", "移行完了"],
  ["en", "目的", "具体的な計画を立てる", "我々は了解した"],
  ["zh", "定价", "每月一千元"],
  ["zh", "东京旅游计划", "预算两万", "买ポケモン周边", "订酒店"],
  ["zh", "周末", "去看电影"],
  ["zh", "服务器选型", "用さくらのクラウド"],
  ["zh", "ドラえもん", "我很想看ドラえもん"],
  ["zh", "旅行計畫", "我們去看となりのトトロ展覽，這是重點"],
])("headings are in %s for %s: %s", (language, title, ...texts) => {
  expect(languageOf({ title, claims: texts.map((text) => ({ text })) })).toBe(language);
});

test("a Japanese canvas has no Chinese heading in any format", async () => {
  const turns = [saying("a", "月額は千円にする", { type: "decision" })];
  const { canvas } = await startCanvas({ title: "料金の見直し", turns });
  for (const format of ["md", "adr", "tasks", "brief", "svg", "mermaid", "canvas"])
    expect(await canvas.export(format), format).not.toMatch(/(?![料金見直月額千円])\p{sc=Han}/u);
  expect(await canvas.export("html")).toContain('<html lang="en">');
});

test.each([
  ["हिंदी योजना", "हिंदी-योजना"],
  ["งบประมาณปีนี้ ไม่พอ", "งบประมาณปีนี้-ไม่พอ"],
  ["می\u200cخواهم", "می\u200cخواهم"],
  ["1️⃣ Plan ❤️ ../B", "1-plan-b"],
  ["हिंदी योजना ".repeat(9), "हिंदी-योजना-".repeat(4).slice(0, -1)],
  ["x".repeat(60), "x".repeat(50)],
  ["?!", "canvas"],
])("the title %j gives a file name of whole words", (title, slug) => {
  expect(slugOf(title)).toBe(slug);
});

test("a saved export keeps its title's vowel signs", async () => {
  const { server } = await startCanvas({ title: "हिंदी योजना" });
  expect((await server.tool("export", { format: "md" })).path).toMatch(/\/हिंदी-योजना-\w+\.md$/);
});

test("prices, tags and block ids read back as plain text, in headings too", async () => {
  const labels = [
    "Raise it from $5 to $10",
    "Post it in #launch or #発売",
    "See the note ^abc",
    "Keep ==x== and %%x%% and [[x]] and $$y$$",
  ];
  const turns = labels.map((label, n) =>
    saying(
      `c${n}`,
      label,
      { primaryTopicId: `t${n}`, type: n % 2 ? "action" : "decision" },
      topic(`t${n}`, label),
    ),
  );
  const { canvas } = await startCanvas({ title: labels[0], turns });
  const cards = JSON.parse(await canvas.export("canvas")).nodes.map(({ text }) => text);
  const documents = await Promise.all(["md", "brief", "adr", "tasks"].map(canvas.export));
  const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];
  const read = (source) => nodesIn(remark().use(remarkMath).parse(source));

  for (const source of [...documents, ...cards]) {
    expect(read(source).filter(({ type }) => /math/i.test(type))).toEqual([]);
    expect(source).not.toMatch(/(?<!\\)(?:#[^\s#]|\^\w|==|%%|\[\[)/);
  }
  const headings = read(documents[0]).filter(({ type }) => type === "heading");
  expect(headings.map(({ children }) => children[0].value)).toEqual(expect.arrayContaining(labels));
});

test("export refuses a type of file that it cannot write, and leaves the file alone", async () => {
  const { canvas, workspace: cwd } = await startCanvas();
  for (const [name, ...flags] of [["x.png"], ["x.PDF", "-f", "svg"], ["x.excalidraw"]]) {
    writeFileSync(join(cwd, name), "mine");
    const { code, stderr } = await callCli(["export", canvas.id, "-o", name, ...flags], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/formats are md .*svg.*json/)]);
    expect(readFileSync(join(cwd, name), "utf8")).toBe("mine");
  }
});

test.each([
  ["x.HTM", undefined, "html"],
  ["notes.txt", undefined, "md"],
  ["some.folder/out", "svg", "svg"],
  ["backup.2026-01-31", "json", "json"],
  ["tmp.qWeRtYuIoP", "json", "json"],
  ["tmp.Xa3kLp0qRz", "json", "json"],
])("%s with the format %s is written as %s", (name, asked, format) => {
  expect(formatForFile(name, asked)).toBe(format);
});
