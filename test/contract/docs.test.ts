import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/client.ts";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];

test("the reference is what `npm run reference` would write now", () => {
  const script = ["--import", "tsx", "docs/scripts/reference.ts"];
  const fresh = execFileSync(process.execPath, script, { cwd: ROOT, encoding: "utf8" });
  expect(read("docs/reference.md")).toBe(fresh);
});

test.each(PAGES.filter((page) => page.endsWith(".md")))("%s has no broken link", (page) => {
  const links = [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]+))?/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(ROOT, target))) return true;
    const headings = anchor && read(target).toLowerCase().replaceAll(" ", "-");
    return anchor && !headings.includes(`#-${anchor}\n`);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
