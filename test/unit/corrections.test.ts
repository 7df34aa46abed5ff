// Notes must end in the turn whose words they quote, when one host turn holds several.
import { expect, test } from "vitest";
import { captureMessage } from "../../server/canvas/intake/turn-text.ts";
import { reconcile } from "../../server/tasks/reconcile/reconcile.ts";
import { History } from "../support/history.ts";

test("the quotes of a message that proves to be the host's do not pass to the user's before it", () => {
  const history = new History();
  const read = (second) => {
    const exchanges = [
      { id: "m1", hostTurnId: "h1", userText: "Please look into the flaky build", reply: "" },
      { id: "m2", hostTurnId: "h1", reply: "", ...second },
    ];
    history.edit(reconcile({ exchanges, revertedTurnIds: new Set() }, { task: "" }));
  };
  read({ userText: "Drop the cache" });
  history.sync({ notes: "@t1 picked\n@t2 picked\n# ci CI\ndrop decision: | Drop the cache" });
  expect(history.quotes("drop")).toEqual(["Drop the cache"]);

  read({ userText: "", isHosts: true });
  expect(history.session.turns.map(({ id }) => id)).toEqual(["t1"]);
  expect(history.graph.claims.flatMap(({ evidence }) => evidence)).toEqual([]);
});

test.each(["db", "db-options", "parts", "pain-points"])(
  "the claim %j finds its quote in the message before an answer",
  (id) => {
    const history = new History();
    const answer = `<send_user_message_question_reply>[{"answer":"Postgres"}]</send_user_message_question_reply>`;
    for (const message of ["Which database should we use?", answer])
      history.edit(captureMessage(message, { hostTurnId: "h1" }));
    const notes = `# data Data\n${id} question: | Which database should we use?`;
    expect(history.sync({ notes }, "h1").warnings).toEqual([]);
    expect(history.claim(id).evidence).toMatchObject([{ turnId: "t1" }]);
  },
);
