import { describe, expect, test } from "vitest";
import { markClaim, pickTurn } from "../../protocol/facts/choices.ts";
import { sessionHeldAt } from "../../protocol/facts/past.ts";
import { changesBetween } from "../../protocol/graph/changes.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import { claimBehind } from "../../viewer/reader/place.ts";
import { cameraAfterLayout } from "../../viewer/views/map/framing.ts";
import { History } from "../support/history.ts";
import { saying } from "../support/operations.ts";

test("a shared span leads back to the claim that led there, and later to each of the others", () => {
  expect(claimBehind({ fromClaimId: "b" }, ["a", "b", "c"], "b")).toBe("b");
  expect(["b", "c"].map((id) => claimBehind({}, ["a", "b", "c"], id))).toEqual(["c", "a"]);
});

describe("a held canvas", () => {
  const edited = (session, ...edits) =>
    edits.reduce((before, edit) => {
      const revision = before.revision + 1;
      return { ...edit(before, { revision, at: before.updatedAt }), revision };
    }, session);
  const idsIn = (session) => deriveGraph(session).claims.map(({ id }) => id);

  test("is the present itself while only the user has changed it", () => {
    const { session } = new History([saying("a", "Paint the roof"), saying("b", "Mow the lawn")]);
    const pin = markClaim({ id: "b", mergedIds: [] }, "pinned");
    const now = edited(session, pickTurn("t1", false), pin);
    expect(sessionHeldAt(now, session.revision)).toBe(now);
  });

  test("lets in a later turn that the user picks, and counts the rest", () => {
    const history = new History([saying("a", "Paint the roof")]);
    const { revision } = history.session;
    history.sync(saying("b", "Mow the lawn"));
    history.sync({ ...saying("c", "Fix the gate"), aiPick: "candidate" });
    expect(idsIn(sessionHeldAt(history.session, revision))).toEqual(["a"]);
    const now = edited(history.session, pickTurn("t3", true));
    const held = sessionHeldAt(now, revision);
    expect(idsIn(held)).toEqual(["a", "c"]);
    expect(changesBetween(deriveGraph(held), deriveGraph(now))).toEqual({
      claimIds: ["b"],
      count: 1,
    });
  });
});

describe("the camera after layout", () => {
  const row = (y, height = 40) => ({ x: 0, y, width: 372, height });
  const view = { x: 14, y: -500, k: 1 };
  const scene = {
    viewport: { width: 400, height: 300 },
    bounds: row(0, 2_000),
    isIndented: true,
    view,
  };
  const topAfter = (wish, rest = {}) => cameraAfterLayout({ ...scene, ...rest }, wish).y;

  test("stays where the reader put it, unless the map has left the view", () => {
    expect(cameraAfterLayout(scene, { kind: "stay" })).toBe(view);
    expect(topAfter({ kind: "stay" }, { bounds: row(0, 100) })).toBe(14);
  });

  test("pans as little as it can to a box, and to the start of one that is too tall", () => {
    const boxes = [row(600), row(400), row(900), row(900, 600)];
    expect(boxes.map((box) => topAfter({ kind: "stay", box }))).toEqual([-500, -386, -654, -886]);
  });

  test("opens at the top, and shows the later of two boxes that do not both fit", () => {
    expect(topAfter({ kind: "compose", boxes: [] }, { view: undefined })).toBe(14);
    expect(topAfter({ kind: "compose", boxes: [row(1_500), undefined, row(100)] })).toBe(-86);
  });

  test("puts a row back at its height, as far as the map's ends allow", () => {
    const boxes = [row(900), row(0), row(1_960)];
    expect(boxes.map((box) => topAfter({ kind: "place", box, top: 100 }))).toEqual([
      -800, 14, -1_714,
    ]);
  });
});
