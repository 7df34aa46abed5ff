// Reads git's own files. Every hook comes through here, so no git is spawned.
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isFolder } from "../base/files.ts";

const BARE = /^\s*bare\s*=\s*true\b/im;

/** For a folder in a linked git worktree: the same folder of the main checkout, or else its root. */
export function placeInMainCheckout(folder: string): string | undefined {
  const real = realpathSync(folder);
  const checkout = checkoutAround(real);
  const main = checkout && mainCheckoutOf(checkout);
  if (!main) return undefined;
  const counterpart = join(main, relative(checkout, real));
  return isFolder(counterpart) ? counterpart : main;
}

/** For a folder of a main checkout: the same folder in each linked worktree that git still lists. */
export function placesInWorktrees(folder: string): string[] {
  const checkout = checkoutAround(folder);
  if (!checkout) return [];
  const listed = join(checkout, ".git", "worktrees");
  return (isFolder(listed) ? readdirSync(listed) : []).flatMap((name) => {
    try {
      const link = readFileSync(join(listed, name, "gitdir"), "utf8").trim();
      return join(dirname(resolve(listed, name, link)), relative(checkout, folder));
    } catch {
      // Git is adding or pruning it.
      return [];
    }
  });
}

function checkoutAround(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}

function mainCheckoutOf(checkout: string): string | undefined {
  if (isFolder(join(checkout, ".git"))) return undefined;
  const read = (...path: string[]): string => readFileSync(join(...path), "utf8").trim();
  try {
    const own = resolve(checkout, read(checkout, ".git").replace(/^gitdir: /, ""));
    const common = resolve(own, read(own, "commondir"));
    const hasCheckout = basename(common) === ".git" && !BARE.test(read(common, "config"));
    return hasCheckout ? dirname(common) : undefined;
  } catch {
    // A submodule has no `commondir`, and neither has a worktree whose repository is gone.
    return undefined;
  }
}
