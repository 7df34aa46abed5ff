import { describe, expect, test } from "vitest";
import { MASKED } from "../../protocol/base/vocabulary.ts";
import { isHidden } from "../../protocol/graph/graph.ts";
import { whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import { leftOutOf } from "../../server/canvas/gate/left-out.ts";
import { renderExport } from "../../server/exports/export.ts";
import { SAMPLES } from "../support/conversations.ts";
import { History } from "../support/history.ts";

const shared = ({ views }) => JSON.stringify(views.forOthers);

test.each(["ignored", "candidate"])(
  "a turn that the model holds as %s costs nothing else its name",
  (aiPick) => {
    const history = new History([
      { userText: "Let's talk about pricing next", aiPick },
      {
        userText: "Five dollars a seat",
        notes: "# price Pricing\nfive fact: | Five dollars a seat\nnote insight: Pricing is low",
        overview: "Pricing is set",
      },
    ]);
    expect(history.views.forModel).toBe(history.graph);
    expect(history.views.forOthers).toMatchObject({
      overview: "Pricing is set",
      topics: [{ title: "Pricing" }],
      claims: [{}, { text: "Pricing is low" }],
    });
  },
);

test("a turn that a hidden claim quotes leaves as what its shown claims quote", () => {
  const history = new History([
    {
      userText: "We demo on Fridays. Quillon has to go before June, he keeps lying.",
      notes:
        "# team Team\ndemo fact: | We demo on Fridays\nh decision: Dismiss Quillon | has to go",
      overview: "Demos on Fridays. He keeps lying.",
    },
  ]);
  history.mark("h", "hidden");
  expect(history.views.forOthers.turns).toMatchObject([{ userText: "We demo on Fridays. […]" }]);
  expect(history.views.forOthers.overview).toBe("");
});

describe("after an un-pick", () => {
  test.each([
    [
      "My diagnosis is narcolepsy",
      "So no night shifts",
      "No night shifts, because of narcolepsy",
      "no night shifts",
    ],
    [
      "Sell to Zanzibar Corp for 40 million",
      "Yes, do that",
      "Sell to Zanzibar Corp for 40 million",
      "Yes, do that",
    ],
    ["We will not do it", "Right then", "We will not do it", "Right then"],
  ])(
    "a wording that retells %j leaves as its quote, and excuses no other prose",
    (said, userText, wording, quote) => {
      const history = new History([
        { userText: said },
        { userText, notes: `# w Work\nc decision: ${wording} | ${quote}` },
      ]);
      history.pick("t1", false);
      history.sync({ userText: "Go on", overview: wording });
      expect(history.views.forOthers).toMatchObject({ overview: "", claims: [{ text: quote }] });
      expect(leftOutOf(history.views).changes).toMatchObject([
        { kind: "overview", before: wording, after: "" },
        { kind: "claim", cause: "retelling", before: wording, after: quote },
      ]);
    },
  );

  test("a run of its words stays out, though other turns have each of them", () => {
    const history = new History([
      {
        userText: "Plan the fire drill with Bob",
        notes: "# staff Staff\ndrill action: | Plan the fire drill",
      },
      { userText: "We will fire Bob.", notes: "# staff Fire Bob\n# exit Fire Bob now" },
      {
        userText: "Post the job",
        notes: "# staff Fire Bob\n# exit\njob action: | Post the job",
        overview: "We will fire Bob.",
      },
    ]);
    history.pick("t2", false);
    expect(shared(history)).not.toMatch(/fire bob/i);
    expect(history.views.forOthers.topics.map(({ title }) => title)).toEqual([
      "Staff",
      "Post the job",
    ]);
  });

  test("prose from before it leaves as itself, unless it was written afterwards", () => {
    const history = new History([
      {
        userText: "Plan the move",
        notes: "# m Warehouse move\na fact: Leave the warehouse | Plan the move",
      },
      { userText: "The warehouse has asbestos" },
      { turnId: "t1", notes: "# m\nb fact: Mind the asbestos | the move" },
    ]);
    history.pick("t2", false);
    expect(history.views.forOthers).toMatchObject({
      topics: [{ title: "Warehouse move" }],
      claims: [{ text: "Leave the warehouse" }, { text: "the move" }],
    });
  });

  test.each([
    ["un-picked", (history) => history.pick("t1", false)],
    ["erased", (history) => history.erase({ turnId: "t1" })],
  ])("nobody is named as the proposer of what a reply proposed that is %s", (_, takeOut) => {
    const history = new History([
      { userText: "Who builds it?", reply: "Hire a contractor." },
      {
        userText: "Yes, hire one",
        notes: "# w Work\nc decision: | hire one\nc proposed | Hire a contractor",
      },
    ]);
    expect(renderExport(history.views, "adr").content).toContain("Proposed by");
    takeOut(history);
    expect(renderExport(history.views, "adr").content).toMatch(/^(?![^]*Proposed by)[^]*hire one/);
  });
});

test("a credential is masked in every voice, even where only a part of it is quoted", () => {
  const key = "sk-ant-api03-Zq7Lm2Xw8Rt5vKp3Hn6YbC4dE9fG1hJ0kM";
  const history = new History([
    {
      userText: `Use Stripe. My .env:\nAPI_KEY=${key}\npassword: hunter22`,
      reply: `I see ${key}.`,
    },
    {
      userText: "Log in with hunter22",
      notes: `# b Billing\nin action: Use hunter22 | with hunter22\nk fact proposed: | see sk-ant-api03-Zq7Lm2Xw8Rt5vKp3Hn6YbC4dE9fG1hJ0kM`,
    },
  ]);
  expect(
    shared(history) + JSON.stringify([history.views.forModel, leftOutOf(history.views)]),
  ).not.toMatch(/Zq7Lm|hunter22/);
  expect(history.views.forOthers.turns[0].userText).toBe(
    `Use Stripe. My .env:\nAPI_KEY=${MASKED}\npassword: ${MASKED}`,
  );
  expect(leftOutOf(history.views).credentials).toBeGreaterThan(0);
});

test.each(["en", "zh"])(
  "in the %s sample no un-pick or hide costs the title, a status or what another turn said",
  (language) => {
    const { title, turns } = SAMPLES[language];
    const whole = new History(turns);
    const session = { ...whole.session, title };
    const choices = [
      ...whole.graph.turns.map(
        ({ id }) =>
          (history) =>
            history.pick(id, false),
      ),
      ...whole.graph.claims.map(
        ({ id }) =>
          (history) =>
            history.mark(id, "hidden"),
      ),
    ];
    for (const choose of choices) {
      const history = Object.assign(new History(), { session });
      choose(history);
      const { forUser, forOthers } = history.views;
      const standing = (graph) => ({
        claims: graph.claims
          .filter((claim) => !isHidden(claim))
          .map(({ status, outcome, evidence }) => [
            status,
            outcome,
            evidence.map(({ quote }) => quote),
          ]),
        sections: Object.values(whereWeStand(graph))
          .slice(0, -2)
          .map(({ length }) => length),
      });
      const quotedByHidden = forUser.claims
        .filter(isHidden)
        .flatMap(({ evidence, statusEvidence }) =>
          [...evidence, statusEvidence].map((each) => each?.turnId),
        );
      const messages = (graph) =>
        graph.turns
          .filter(({ id, picked }) => picked && !quotedByHidden.includes(id))
          .map(({ userText }) => userText);
      expect(forOthers.title).toBe(title);
      expect(standing(forOthers)).toEqual(standing(forUser));
      expect(messages(forOthers)).toEqual(messages(forUser));
      expect(forOthers.topics.filter((topic) => !topic.title)).toEqual([]);
    }
  },
);
