// Random histories over several canvases, through real files and the real intake.
import fc from "fast-check";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { leaveOut, pickTurn } from "../../protocol/facts/choices.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import { Erasure } from "../../server/canvas/erase.ts";
import { viewsOf } from "../../server/canvas/gate/views.ts";
import { readSyncCall } from "../../server/canvas/intake/sync-call.ts";
import { Workspace } from "../../server/canvas/workspace.ts";
import { renderExport } from "../../server/exports/export.ts";
import { projectOf } from "../../server/project/project.ts";
import { temporaryFolder } from "../support/folders.ts";

const SAYINGS = ["decide", "replace", "replace", "retract", "revive", "return"];
const steps = (kinds) =>
  fc.array(fc.record({ kind: fc.constantFrom(...kinds), where: fc.nat(9), which: fc.nat(9) }), {
    minLength: 6,
    maxLength: 12,
  });

afterEach(() => vi.useRealTimers());

/** Plays the steps, and keeps its own account of what was said. Each turn has a word of its own. */
async function play(history, afterEachStep = async () => {}) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2026, 0, 1) });
  const workspace = new Workspace(join(temporaryFolder(), "data"));
  const tick = () => vi.setSystemTime(Date.now() + 1_000);
  const world = { workspace, canvases: [], said: [], erased: [] };
  const { canvases, said } = world;
  for (const title of ["One", "Two", "Three"])
    canvases.push((tick(), await workspace.create(title)));

  for (const [number, { kind, where, which }] of history.entries()) {
    tick();
    const canvas = canvases[where % canvases.length];
    const noted = said.filter(({ id }) => id);
    // A return within one canvas is an ordinary link.
    const choices = noted.filter((each) => kind !== "return" || each.canvas !== canvas);
    const target = choices[which % choices.length];
    const old = noted.findLast((each) => each !== target);
    const [ref, oldRef] = [target, old].map((it) => `${it?.canvas.id.slice(0, 8)}/${it?.id}`);
    const [id, word] = [`c${number}`, `zebra${"abcdefghijkl"[number]}quartz`];
    const notes = {
      decide: `${id} decision: | ${word}`,
      replace: `${id} decision supersedes ${ref}: | ${word}`,
      retract: `${ref} retracted | ${word}`,
      revive: `${ref} active | ${word}`,
      return: `${ref} supersedes ${oldRef} | ${word}`,
      part: `${id} decision part_of ${target?.id}: | ${word}`,
      ask: `${id} question: | ${word}`,
      answer: `${id} option answers ${ref}: | ${word}`,
      depend: `${id} action depends_on ${ref}: | ${word}`,
    }[kind];
    const turn = said[which % said.length];
    if (notes) {
      const { turnId, warnings } = await canvas.sync(
        readSyncCall({ userText: word, notes: `# t Topic\n${notes}` }),
      );
      const notesClaim = notes.startsWith(`${id} `);
      said.push({
        kind,
        canvas,
        turnId,
        word,
        id: notesClaim && id,
        target: warnings.length === 0 && target,
        replaced: warnings.length === 0 && kind === "return" && old,
      });
    } else if (kind === "fork") canvases.push(await workspace.copy(canvas.read()));
    else if (kind === "leave") await canvas.edit(leaveOut(true));
    else if (kind === "delete" && canvases.length > 1) {
      await workspace.delete(canvas.id);
      canvases.splice(canvases.indexOf(canvas), 1);
    } else if (turn && canvases.includes(turn.canvas) && !turn.isOut) {
      turn.isOut = true;
      if (kind !== "erase") await turn.canvas.edit(pickTurn(turn.turnId, false));
      else {
        await new Erasure(workspace, turn.canvas, {
          turnId: turn.turnId,
          everywhere: true,
        }).carryOut();
        world.erased.push(turn.word);
      }
    }
    await afterEachStep(world);
  }
  return world;
}

test("what holds is what was said last, of the turns that still count", async () => {
  await fc.assert(
    fc.asyncProperty(
      steps([...SAYINGS, ...SAYINGS, "unpick", "erase", "delete"]),
      async (history) => {
        const { workspace, canvases, said } = await play(history, (world) =>
          projectOf(world.workspace),
        );
        const counting = said.filter(({ canvas, isOut }) => canvases.includes(canvas) && !isOut);
        const stands = (claim) => {
          const last = counting.findLast(
            ({ kind, target, replaced }) =>
              (target === claim && kind !== "decide") || replaced === claim,
          );
          return !last || (last.target === claim && ["revive", "return"].includes(last.kind));
        };
        const words = (items) => items.map((each) => each.word ?? each.text).sort();
        const claims = counting.filter(({ id }) => id);
        const { decisions, ruledOut } = await projectOf(workspace);
        expect(words(decisions)).toEqual(words(claims.filter(stands)));
        expect(words(ruledOut)).toEqual(words(claims.filter((claim) => !stands(claim))));
      },
    ),
    { seed: 27, numRuns: 40 },
  );
}, 120_000);

test("no cache changes the project, a fork counts once, and an erased word is nowhere", async () => {
  const kinds = [
    ...SAYINGS,
    "part",
    "ask",
    "answer",
    "depend",
    "unpick",
    "erase",
    "delete",
    "fork",
    "leave",
  ];
  await fc.assert(
    fc.asyncProperty(steps(kinds), async (history) => {
      const { workspace, canvases, erased } = await play(history, async (world) => {
        await projectOf(world.workspace);
        await projectOf(new Workspace(world.workspace.folder.path));
      });
      const { path } = workspace.folder;
      const project = await projectOf(workspace);
      expect(await projectOf(new Workspace(path))).toEqual(project);
      const files = readdirSync(path, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
      rmSync(join(path, "cache"), { recursive: true });
      expect(await projectOf(new Workspace(path))).toEqual(project);

      const { decisions, ruledOut, questions, tasks } = project;
      const texts = [...decisions, ...ruledOut, ...questions, ...tasks].map(({ text }) => text);
      expect(texts).toEqual([...new Set(texts)]);
      const exported = canvases.flatMap((canvas) => {
        const views = viewsOf(canvas);
        expect(views.forUser).toEqual(deriveGraph(canvas.read(), canvas.elsewhere));
        return ["md", "adr", "brief", "tasks", "canvas", "mermaid", "json"].map(
          (format) => renderExport(views, format).content,
        );
      });
      for (const word of erased)
        expect(JSON.stringify([project, files, exported])).not.toContain(word);
    }),
    { seed: 27, numRuns: 40 },
  );
}, 120_000);
