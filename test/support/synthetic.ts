// A seeded planning conversation: about 300 characters and 2.5 quoted claims a turn. Of the turns,
// 25% open a topic, 30% link and 11% are candidates; 29% of the claims repeat an earlier one.
import { CLAIM_TYPES } from "../../protocol/base/vocabulary.ts";

const list = (text) => text.split(/,\s+/);
const AREAS = list(`billing, search, onboarding, checkout, analytics, permissions, notifications,
  imports, reporting, support, security, storage, trials, mobile, exports, scheduling, invoices, docs`);
const ASPECTS = list(`rollout, pricing, limits, metrics, design, testing, tooling, budget, scope,
  quality, strategy, feedback, latency, ownership, risk, roadmap`);
const VERDICTS =
  list(`is too slow for, has to be simpler for, is the biggest worry of, saves time for,
  needs a named owner among, is rarely opened by, costs too much for, wins the trust of, confuses`);
const PEOPLE = list(`small teams, the sales team, new customers, administrators, our support staff,
  large accounts, students, returning customers`);
const MOMENTS =
  list(`in the first week, during a migration, when traffic peaks, after the trial ends,
  on slow connections, before the spring launch, at renewal time, in the European market`);
const OPENINGS = list("I think the, It seems the, We found that the, Frankly the");
const ASIDES = list(`I keep changing my mind about this., That came up again on yesterday's call.,
  Tell me if I am missing something., The numbers point that way but I am not sure.`);
const LINKS = ["supports", "causes", "contradicts", "related_to", "example_of"];

export function syntheticTurns(count, seed = 1) {
  let state = seed;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const [topics, claims] = [[], []];

  return Array.from({ length: count }, (_, index) => {
    const operations = [];
    if (topics.length === 0 || random() < 0.25) {
      const round = Math.floor(topics.length / 250);
      const title = [oneOf(AREAS), oneOf(ASPECTS), ...(round ? [round + 1] : [])].join(" ");
      topics.push({ op: "upsert_topic", id: `topic-${title.replaceAll(" ", "-")}`, title });
      operations.push({ ...topics.at(-1), question: `How should we handle ${title}?` });
    }
    const topic = topics.at(-1);
    const newClaim = (position) => {
      const sourceQuote = [topic.title, oneOf(VERDICTS), oneOf(PEOPLE), oneOf(MOMENTS)].join(" ");
      const id = `${topic.id.replace("topic", "claim")}-${index}-${position}`;
      const text = `The ${sourceQuote}`;
      claims.push({
        op: "upsert_claim",
        id,
        text,
        type: oneOf(CLAIM_TYPES),
        primaryTopicId: topic.id,
        sourceQuote,
      });
      return claims.at(-1);
    };
    const said = Array.from({ length: random() < 0.5 ? 2 : 3 }, (_, position) =>
      index > 0 && random() < 0.29 ? oneOf(claims.slice(-60)) : newClaim(position),
    );
    operations.push(...said);
    const other = oneOf(claims.slice(-60));
    if (random() < 0.3 && other !== said[0]) {
      operations.push({ op: "link", fromId: said[0].id, toId: other.id, type: oneOf(LINKS) });
    }
    const sentences = said.map(({ sourceQuote }) => `${oneOf(OPENINGS)} ${sourceQuote}.`);
    return {
      userText: [...sentences, oneOf(ASIDES), oneOf(ASIDES)].join(" "),
      aiPick: random() < 0.11 ? "candidate" : "picked",
      assistantTakeaway: `Try the ${topic.title} with ${oneOf(PEOPLE)} before you commit to it.`,
      summary: `Adds ${said.length} points on ${topic.title}.`,
      overview: `The plan now turns on ${topic.title}, weighed against cost, timing and what ${oneOf(PEOPLE)} need ${oneOf(MOMENTS)}.`,
      conceptOperations: operations,
    };
  });
}
