import { expect, test } from "vitest";
import { anchorsOf, claimIdAt } from "../../protocol/facts/anchors.ts";
import { undoMend } from "../../protocol/facts/mends.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import { keysByClaim } from "../../server/records/keys.ts";
import { inheritedChoices } from "../../server/tasks/inheritance.ts";
import { History } from "../support/history.ts";

const ROOF = "quote-t2-0";
const SPLIT = { op: "detach_quote", claimId: "lease", turnId: "t2", splitsOff: true };
const texts = ({ claims }) => claims.map(({ text }) => text);

function unsplit(notes = "lease | Paint the roof") {
  return new History([
    { userText: "Renew the lease", notes: "# home Home\nlease action: | Renew the lease" },
    { userText: "Paint the roof", notes },
    { userText: "Carry on", notes: "# shop Shop\nlease to #shop" },
  ]);
}

function split(notes) {
  const history = unsplit(notes);
  return { history, mendId: history.mend(SPLIT) };
}

test.each([
  "lease | Paint the roof",
  "lease action: Renew the lease | Paint the roof",
  "lease action: See to the house | Paint the roof",
])("a quote noted as `%s` becomes a claim beside the one that it left", (notes) => {
  const { history, mendId } = split(notes);
  expect(history.graph.claims).toMatchObject(
    ["Renew the lease", "Paint the roof"].map((text) => ({
      text,
      type: "action",
      primaryTopicId: "shop",
      evidence: [{ quote: text }],
      earlierWordings: [],
    })),
  );
  history.edit(undoMend(mendId));
  expect(history.graph.claims).toEqual(unsplit(notes).graph.claims);
});

test("it goes with its turn, whether that is un-picked or erased", () => {
  const { history } = split();
  history.pick("t2", false);
  expect(texts(history.graph)).toEqual(["Renew the lease"]);
  history.pick("t2", true);
  expect(history.sync({ userText: "It leaks", notes: `${ROOF} | It leaks` }).warnings).toEqual([]);
  expect(history.quotes(ROOF)).toEqual(["Paint the roof", "It leaks"]);
  history.erase({ turnId: "t2" });
  expect(JSON.stringify(history.session)).not.toMatch(/roof/i);
});

test("it can be mended, merged back and split off again, but the model cannot undo it", () => {
  const { history } = split();
  for (const sync of [
    { turnId: "t2", notes: "lease | Paint the roof" },
    { userText: "So", notes: `${ROOF} into lease` },
  ])
    expect(history.sync(sync).warnings).toEqual([expect.stringContaining("on the page")]);
  history.mend({ op: "set_status", claimId: ROOF, status: "done" });
  expect(history.claim(ROOF).status).toBe("done");
  history.mend({ op: "merge_claims", sourceId: ROOF, targetId: "lease" });
  history.mend(SPLIT);
  expect(texts(history.graph)).toEqual(["Renew the lease", "Paint the roof"]);
});

test("a hidden claim gives up no quote", () => {
  const history = unsplit();
  history.mark("lease", "hidden");
  expect(() => history.mend(SPLIT)).toThrow(/hid/);
});

test.each([
  [ROOF, /roof/i, "Renew the lease"],
  ["lease", /renew/i, "Paint the roof"],
])("hiding %s withholds its words, and not the other's", (id, hidden, shown) => {
  const { history } = split();
  history.mark(id, "hidden");
  expect(JSON.stringify(history.views.forOthers)).not.toMatch(hidden);
  expect(texts(history.views.forOthers)).toEqual([shown]);
});

test("a fork that has the quote keeps it split off and hidden", () => {
  const { history } = split();
  history.mark(ROOF, "hidden");
  const turns = history.session.turns.slice(0, 2);
  const choices = inheritedChoices(history.session, turns);
  expect(deriveGraph({ ...history.session, turns, choices }).claims[1]).toMatchObject({
    id: ROOF,
    mark: "hidden",
  });
});

test("another canvas can refer to it", () => {
  const { session } = split().history;
  const anchors = anchorsOf(session, (id) => id === ROOF);
  expect(claimIdAt(session, anchors)).toBe(ROOF);
});

test("a record can be kept of it", () => {
  expect([...keysByClaim(split().history.views).keys()]).toEqual(["lease", ROOF]);
});

test("after a pick of another turn, a split-off quote is still known by its words", () => {
  const { history } = split();
  history.sync({ userText: "Buy milk", notes: "# food Food\nmilk action: | Buy milk" });
  history.pick("t4", false);
  history.sync({ userText: "Paint the roof", notes: "# shop\nroof action: | Paint the roof" });
  expect(texts(history.graph)).toEqual(["Renew the lease", "Paint the roof"]);
});
