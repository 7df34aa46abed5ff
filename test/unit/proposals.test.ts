// The assistant's half of the conversation: what may be quoted from it, and what that can never do.
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../protocol/base/limits.ts";
import { sessionAt } from "../../protocol/facts/past.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import { whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import { addReply } from "../../server/canvas/intake/reply-text.ts";
import { renderExport } from "../../server/exports/export.ts";
import { describeTurn } from "../../server/projection/details.ts";
import { SAMPLES } from "../support/conversations.ts";
import { History } from "../support/history.ts";
import { claim, evidence, link, merge, saying, status, turn } from "../support/operations.ts";

const OFFER = "Use a queue";
let asked = 0;
/** Each has a summary of its own, since the same call twice is one turn. */
const asking = (reply = `${OFFER}, or poll.`, rest = {}) =>
  turn("Ideas?", [], { reply, summary: `Ask ${asked++}`, ...rest });
const proposed = (id, replyQuote, text = `Claim ${id}`) =>
  claim(id, text, undefined, { replyQuote });
const accepting = (replyQuote = OFFER) =>
  turn("ok do that", [claim("a", "Queue it", "do that", { type: "decision", replyQuote })]);
const places = (quotes) => quotes.map(({ turnId, quote }) => [turnId, quote]);
const ids = (claims) => claims.map(({ id }) => id);

describe("a proposal", () => {
  test("is kept apart from the evidence, and decides the author", () => {
    const history = new History([
      asking(),
      accepting(),
      saying("own", "Mine", {}, proposed("offered", "poll"), claim("bare", "A guess")),
    ]);
    expect(
      history.graph.claims.map((each) => [
        each.author,
        places(each.evidence),
        places(each.proposals),
      ]),
    ).toEqual([
      ["accepted", [["t2", "do that"]], [["t1", OFFER]]],
      ["user", [["t3", "Mine"]], []],
      ["assistant", [], [["t1", "poll"]]],
      ["assistant", [], []],
    ]);
  });

  test("is accepted once a later turn adds the user's words", () => {
    const history = new History([asking(), turn("Hm", [proposed("a", OFFER)])]);
    history.sync(turn("Yes, that", [evidence("a", "Yes")]));
    expect(history.claim("a").author).toBe("accepted");
  });

  test("is looked for in the newest reply first, passing over one that the user took out", () => {
    const history = new History([asking(), asking(), asking(), asking("Something else")]);
    history.pick("t3", false);
    history.sync(accepting());
    expect(places(history.claim("a").proposals)).toEqual([["t2", OFFER]]);
  });

  describe.each([0, 12])("%i turns later", (age) => {
    test.each([
      ["1. **Use a queue** first", "Use a queue", "Use a queue"],
      ["Use a **durable** queue.", "Use a durable queue", "Use a **durable** queue"],
      [
        "*First*, call `retry_all` _twice_ a day",
        "call retry_all twice a day",
        "call `retry_all` _twice_ a day",
      ],
      ["Use a durable queue.", "Use a **durable** queue", "Use a durable queue"],
      [
        "See [the guide](https://example.com/a) first.",
        "See the guide first",
        "See [the guide](https://example.com/a) first",
      ],
      ["建议**加随机抖动**再上线。", "建议加随机抖动再上线", "建议**加随机抖动**再上线"],
      ["It’s the only way", "it's the only way", "It’s the only way"],
    ])("is found as it reads in: %s", (reply, sent, stored) => {
      const history = new History([
        asking(reply),
        ...Array.from({ length: age }, () => asking("Go on.")),
      ]);
      expect(history.graph.turns).toHaveLength(age + 1);
      expect(history.sync(accepting(sent)).warnings).toEqual([]);
      expect(places(history.claim("a").proposals)).toEqual([["t1", stored]]);
    });
  });

  test.each([
    ["in no reply", "Use a stack"],
    ["the user's words", "Ideas?"],
    ["styling alone", "**"],
  ])("that is %s warns once, and the claim is kept", (_, quote) => {
    const history = new History([asking()]);
    expect(history.sync(accepting(quote)).warnings).toEqual([
      expect.stringContaining("replyQuote"),
    ]);
    expect(history.claim("a")).toMatchObject({ author: "user", proposals: [] });
  });

  test("may come from the turn's own reply, which the turn cannot have accepted, but from no later one", () => {
    const history = new History([turn("Hello", []), asking()]);
    const amend = (turnId, ...conceptOperations) => history.sync({ turnId, conceptOperations });
    expect(amend("t1", proposed("a", OFFER)).warnings).toEqual([
      expect.stringContaining("replyQuote"),
    ]);
    expect(history.claim("a").proposals).toEqual([]);
    const sourceQuote = history.session.turns[1].userText;
    expect(amend("t2", { ...proposed("b", OFFER), sourceQuote }).warnings).toHaveLength(1);
    expect(amend("t2", proposed("c", OFFER)).warnings).toEqual([]);
    expect(history.claim("c").author).toBe("assistant");
  });

  test.each(["ignored", "candidate"])("counts though the model left its turn %s", (aiPick) => {
    const history = new History([asking(undefined, { aiPick }), accepting()]);
    expect(history.claim("a").author).toBe("accepted");
    expect(places(history.views.forOthers.claims[0].proposals)).toEqual([["t1", OFFER]]);
  });

  test("stands in for a wording that retells an un-picked turn", () => {
    const history = new History([
      turn("Zanzibar, maybe", [], { aiPick: "candidate" }),
      asking(),
      turn("Hm", [proposed("a", OFFER, "Queue for Zanzibar")]),
    ]);
    history.pick("t1", false);
    expect(history.views.forOthers.claims).toMatchObject([{ text: OFFER }]);
  });

  test.each([
    ["**Plan A:** use a queue", "Plan A: use a queue"],
    ["Allow 2**8 of `f(**args)` at most", "Allow 2**8 of `f(**args)` at most"],
  ])("is exported as it reads: %s", (reply, read) => {
    const { views } = new History([asking(reply), accepting(read)]);
    expect(renderExport(views, "svg").content).toContain(`>${read}<`);
  });

  test("goes when the user un-picks its turn, with a claim that rested on it alone", () => {
    const history = new History([asking(), accepting(), turn("Hm", [proposed("b", "poll")])]);
    const before = history.graph.claims;
    history.pick("t1", false);
    expect(history.graph.claims).toMatchObject([{ id: "a", author: "user", proposals: [] }]);
    history.pick("t1", null);
    expect(history.graph.claims).toEqual(before);
  });

  test("goes when the turn that cites it is un-picked", () => {
    const history = new History([
      asking(),
      accepting(),
      turn("Still so", [evidence("a", "Still")]),
    ]);
    history.pick("t2", false);
    expect(history.claim("a")).toMatchObject({ text: "Still", author: "user", proposals: [] });
  });

  test.each([
    ["offered", "own"],
    ["own", "offered"],
  ])("survives a merge of %s into %s, once, under the user's wording", (source, target) => {
    const history = new History([
      asking(),
      saying("own", "Queue it", {}, proposed("offered", OFFER), proposed("offered", OFFER)),
      turn("Same thing", [merge(source, target)]),
    ]);
    expect(history.graph.claims).toMatchObject([
      { text: "Queue it", author: "accepted", proposals: [{ quote: OFFER }] },
    ]);
  });
});

describe("a reply's words", () => {
  const replyQuote = OFFER;
  test.each([
    ["reword", [proposed("own", OFFER, "Queue it")]],
    ["retype", [{ op: "upsert_claim", id: "own", type: "fact", replyQuote }]],
    ["supersede", [proposed("b", OFFER), link("b", "supersedes", "own")]],
    ["retract", [{ ...status("own", "retracted"), replyQuote }]],
    ["as a sourceQuote, finish", [status("own", "done", OFFER)]],
    ["as a sourceQuote, back", [evidence("own", OFFER)]],
  ])("cannot %s a claim of the user's", (_, operations) => {
    const history = new History([{ ...saying("own", "Poll", { type: "action" }), reply: OFFER }]);
    expect(history.sync(turn("Go on", operations)).warnings).toHaveLength(1);
    expect(history.claim("own")).toMatchObject({ text: "Poll", type: "action", status: "active" });
    expect(history.quotes("own")).toEqual(["Poll"]);
  });
});

describe("a report", () => {
  const reported = (aiPick = "picked") =>
    new History([
      turn("Which port? Add a test.", [
        claim("q", "Which port?", "Which port?", { type: "question" }),
        claim("task", "Add a test", "Add a test", { type: "action" }),
      ]),
      turn("Well?", [], { reply: "It listens on 8080. I added the test.", aiPick }),
      turn("Next", [
        proposed("port", "It listens on 8080"),
        link("port", "answers", "q"),
        { ...status("task", "done"), replyQuote: "I added the test" },
      ]),
    ]);
  const stand = ({ graph }) => {
    const { questions, actions, reported } = whereWeStand(graph);
    return { listed: ids([...questions, ...actions]), reported: ids(reported) };
  };

  test.each(["picked", "ignored"])(
    "from a turn %s sets the item apart, and changes no status",
    (aiPick) => {
      const history = reported(aiPick);
      expect(stand(history)).toEqual({ listed: [], reported: ["q", "task"] });
      expect(history.graph.claims.slice(0, 2)).toMatchObject([
        {
          status: "active",
          author: "user",
          reports: [{ quote: "It listens on 8080", claimId: "port" }],
        },
        {
          status: "active",
          author: "user",
          reports: [{ quote: "I added the test", turnId: "t2" }],
        },
      ]);
    },
  );

  test("that is in no reply warns, and leaves the task open", () => {
    const history = new History([{ ...saying("task", "Test", { type: "action" }), reply: "No." }]);
    const { warnings } = history.sync(
      turn("So", [{ ...status("task", "done"), replyQuote: "Did it" }]),
    );
    expect(warnings).toEqual([expect.stringContaining("replyQuote")]);
    expect(stand(history)).toEqual({ listed: ["task"], reported: [] });
  });

  test.each(["t2", "t3"])("ends when %s is un-picked", (turnId) => {
    const history = reported();
    history.pick(turnId, false);
    expect(stand(history)).toEqual({ listed: ["q", "task"], reported: [] });
  });

  test("ends when the user reopens the item, until the assistant reports again", () => {
    const history = reported();
    const reopening = ["q", "task"].map((id) => status(id, "active", "Wrong"));
    history.sync(turn("Wrong", reopening, { reply: "Now it passes." }));
    expect(stand(history)).toEqual({ listed: ["q", "task"], reported: [] });
    history.sync(turn("So", [{ ...status("task", "done"), replyQuote: "Now it passes" }]));
    expect(places(history.claim("task").reports)).toEqual([["t4", "Now it passes"]]);
  });

  test("gives way to the user's own word", () => {
    const history = reported();
    history.sync(
      turn("Right", [
        evidence("port", "Right"),
        link("port", "answers", "q"),
        status("task", "done", "Right"),
      ]),
    );
    expect(history.graph.claims.slice(0, 2)).toMatchObject([
      { status: "answered", reports: [] },
      { status: "done", reports: [] },
    ]);
  });

  test.each([
    ["retracted", (history) => history.sync(turn("No", [status("port", "retracted", "No")]))],
    ["hidden", (history) => history.mark("port", "hidden")],
  ])("ends when its answer is %s", (_, drop) => {
    const history = reported();
    drop(history);
    expect(stand(history)).toEqual({ listed: ["q"], reported: ["task"] });
  });

  test("passes to the assistant's correction of its answer", () => {
    const history = reported();
    history.sync(turn("Sure?", [], { reply: "Sorry, it is 9090." }));
    history.sync(turn("Next", [proposed("new", "it is 9090"), link("new", "supersedes", "port")]));
    expect(history.claim("q").reports).toMatchObject([{ claimId: "new", quote: "it is 9090" }]);
  });

  test("follows merges of the item and of its answer", () => {
    const history = reported();
    history.sync(
      saying(
        "again",
        "What port?",
        { type: "question" },
        proposed("same", "8080"),
        merge("q", "again"),
        merge("port", "same"),
      ),
    );
    expect(stand(history)).toEqual({ listed: [], reported: ["task", "again"] });
    expect(history.claim("again").reports).toMatchObject([{ claimId: "same" }]);
  });

  test("keeps both answers that quote the same words, so that hiding one leaves the other", () => {
    const history = reported();
    history.sync(
      turn("More", [proposed("too", "It listens on 8080"), link("too", "answers", "q")]),
    );
    history.mark("too", "hidden");
    expect(stand(history).reported).toContain("q");
  });
});

describe("a stored reply", () => {
  test("is replayed as it stood at each revision", () => {
    const history = new History([turn("Ideas?")]);
    const states = [history.session];
    for (const said of ["Let me look.", OFFER]) {
      history.edit(addReply("t1", said));
      states.push(history.session);
    }
    history.sync(accepting());
    const then = states.map(({ revision }) => deriveGraph(sessionAt(history.session, revision)));
    expect(then).toEqual(states.map((session) => deriveGraph(session)));
    expect(then.map(({ turns }) => turns[0].reply)).toEqual([
      "",
      "Let me look.",
      `Let me look.\n\n${OFFER}`,
    ]);
  });

  test("is whole at the limit; past it, it is cut with a mark and the turn is kept", () => {
    const full = `${"x".repeat(LIMITS.userTextCharacters - 1)}😀`;
    const [whole, over] = new History([asking(full), asking(`${full}!`)]).graph.turns;
    expect([whole.reply === full, whole.replyCut]).toEqual([true, false]);
    expect([over.reply === full, over.replyCut, over.userText]).toEqual([true, true, "Ideas?"]);
    expect(describeTurn(over).slice(0, 200)).toContain("cut short");
  });
});

test.each(["en", "zh"])(
  "the %s sample shows both halves, and plays with no warning",
  (language) => {
    const history = new History();
    expect(SAMPLES[language].turns.flatMap((each) => history.sync(each).warnings)).toEqual([]);
    const { graph } = history;
    expect(graph.turns.filter(({ reply }) => !reply)).toEqual([]);
    const accepted = graph.claims.filter(({ author }) => author === "accepted");
    expect(accepted).toHaveLength({ en: 6, zh: 5 }[language]);
    expect(
      whereWeStand(graph)
        .reported.map(({ type }) => type)
        .sort(),
    ).toEqual(["action", "question"]);
  },
);
