import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fixturePath, readJson } from "./folders.ts";

export const jsonl = (lines) =>
  lines
    .flat()
    .map((line) => `${JSON.stringify(line)}\n`)
    .join("");

export function writeLines(path, lines) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, jsonl(lines));
  return path;
}

export const pairs = ({ exchanges }) => exchanges.map(({ userText, reply }) => [userText, reply]);

export const expectedOf = (name) => readJson(fixturePath("transcripts/expected.json"))[name][0];

export const asExpected = ({ title, exchanges }) => ({
  title,
  turns: exchanges.map(({ userText, reply }) => ({ userText: userText.trim(), reply })),
});
