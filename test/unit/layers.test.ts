import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../support/client.ts";
import { layers } from "../support/layers.js";

const eslint = new ESLint({
  cwd: ROOT,
  overrideConfigFile: true,
  overrideConfig: {
    files: ["**/*.ts"],
    languageOptions: { parser: ts.parser },
    plugins: { local: { rules: { layers } } },
    rules: { "local/layers": ["error", ["protocol/base", "protocol/facts"]] },
  },
});

test.each([
  ["protocol/facts/past.ts", 'import { cut } from "../base/text.ts";', []],
  ["protocol/base/text.ts", 'import type { Turn } from "../facts/session.ts";', [/may not import/]],
  ["protocol/facts/past.ts", 'await import("../../server/base/day.ts");', [/may not import/]],
  ["protocol/facts/fields.ts", 'import type { Turn } from "./session.ts";', [/circle/]],
])("%s with %s", async (filePath, code, expected) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ message }) => message)).toEqual(
    expected.map((each) => expect.stringMatching(each)),
  );
});
