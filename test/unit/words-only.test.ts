// A graph is not derived again for a message or a reply, nor for the state just before the last sync.
import { expect, test } from "vitest";
import { sessionAt } from "../../protocol/facts/past.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import { addReply } from "../../server/canvas/intake/reply-text.ts";
import { captureMessage } from "../../server/canvas/intake/turn-text.ts";
import { History } from "../support/history.ts";
import { syntheticTurns } from "../support/synthetic.ts";

test("at every step of a turn, the present and each past equal a graph that is derived anew", () => {
  const history = new History();
  const check = () => {
    const { session, views } = history;
    expect(views.forUser).toEqual(deriveGraph(session));
    const past = sessionAt(session, Math.max(0, session.revision - 3));
    expect(views.at(past.revision).forUser).toEqual(deriveGraph(past));
  };
  for (const [index, { userText, ...sync }] of syntheticTurns(12).entries()) {
    history.edit(captureMessage(userText, { hostTurnId: `h${index}` }));
    check();
    const { turnId } = history.sync(sync, `h${index}`);
    check();
    history.edit(addReply(turnId, "Noted."));
    check();
    if (index % 4 === 3) history.pick("t2", index % 8 === 7);
    check();
  }
});

test("the claims of the turn before are at hand", () => {
  const turns = syntheticTurns(4).map((turn) => ({ ...turn, aiPick: "picked" }));
  const history = new History(turns.slice(0, 3));
  const { claims, revision } = history.graph;
  history.sync(turns[3]);
  expect(history.graph.claims).not.toBe(claims);
  expect(history.views.at(revision).forUser.claims).toBe(claims);
});
