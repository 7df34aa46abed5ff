import { expect, test } from "vitest";
import { Screen } from "../../server/hosts/claude/screen.ts";
import { NoteFilter, splitNotes } from "../../server/hosts/common/reply-notes.ts";

const LINE = "[vc482913]: <a | b>";

test.each([
  ["after a blank line", `Yes.\n\n${LINE}\n\n${LINE}\n`, "Yes.", 2],
  ["with none before, and prose after", `Yes.\n${LINE}\n\nMore.`, "Yes.\n\nMore.", 1],
  ["between paragraphs", `Yes.\r\n\r\n${LINE}\r\n\r\nMore.`, "Yes.\r\n\r\nMore.", 1],
  ["alone", LINE, "", 1],
  ["after a fence", `\`\`\`js\nx\n\`\`\`\n\n${LINE}`, "```js\nx\n```", 1],
  ["after inline code of three ticks", `\`\`\`x\`\`\` is it.\n\n${LINE}`, "```x``` is it.", 1],
])("notes are cut %s", (_, message, prose, count) => {
  const notes = Array(count).fill({ key: "vc482913", note: "a | b" });
  expect(splitNotes(message)).toEqual({ prose, notes });
});

test.each([
  `\`\`\`\n${LINE}\n\`\`\``,
  `~~~~\n~~~\n${LINE}\n~~~~`,
  `\`\`\`\`md\n\`\`\`\n${LINE}\n\`\`\`\n\`\`\`\``,
  `1. \`\`\`\n   ${LINE}\n   \`\`\``,
  `> ${LINE}`,
  `    ${LINE}`,
  `Write ${LINE}`,
  "[vc]: <https://example.com>",
])("what a reader sees stays, and counts for nothing: %j", (message) => {
  expect(splitNotes(message)).toEqual({ prose: message, notes: [] });
});

test("escapes are read, and half a line is cut but is no note", () => {
  const { prose, notes } = splitNotes(
    "A\n\n[vc111111]: <x | a \\<b\\> c > d>\n\n[vc111111]: <y de",
  );
  expect([prose, ...notes.map(({ note }) => note)]).toEqual(["A", "x | a <b> c > d", undefined]);
});

test("a message shows the same in whatever pieces it comes", () => {
  const message = `A\n\n\`\`\`\n${LINE}\n\`\`\`\n\n${LINE}\n\nB\n\n${LINE}`;
  const filter = new NoteFilter();
  const pieces = message.split(/(?<=\n)/).map((line) => filter.shownOf(line));
  expect(pieces.join("").trimEnd()).toBe(splitNotes(message).prose);
});

test("Claude Code hides notes only while its display hook keeps firing, in a version that heeds it", () => {
  const hidesAfter = (version, ...hooks) => {
    const screen = new Screen(version);
    for (const hook of hooks) screen[hook.message ? "show" : "follow"]({ session: "a", ...hook });
    return screen.hidesNotesIn("a");
  };
  const [shown, ended] = [{ message: "m", delta: "Hi\n" }, { reply: "Hi" }];
  expect(hidesAfter("2.1.358", shown, ended, {}, {})).toBe(true);
  expect(hidesAfter("2.1.225", shown, ended)).toBe(false);
  expect(hidesAfter("2.1.358", shown, ended, ended)).toBe(false);
  expect(hidesAfter("2.1.358", shown, { session: "cleared" }, {})).toBe(false);
});

test("prose that goes on in a note's line stays", () => {
  expect(splitNotes(`Yes.\n\n${LINE} Shall I go on?`).prose).toBe("Yes.\n\nShall I go on?");
});
