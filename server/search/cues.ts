// What a question asks for beyond its words: an outcome, a speaker, a kind of answer, a month.
import type { Found } from "../../protocol/wire/library.ts";
import { wordsOf } from "../base/words.ts";
import type { Outcome } from "./passages.ts";

/** People seldom ask about an outcome in the words that brought it about. */
const ASKS_OUTCOME: Record<Outcome, RegExp> = {
  dropped:
    /\b(?:rul\w+ (?:\w+ ){0,3}out|g[ai]v\w+ up|turn\w* down|reject|drop|abandon|scrap|ditch|cancel|retract|revers|replac|against|(?:my|our) minds?)|放弃|否决|排除|推翻|撤回|取消|改主意/i,
  decided:
    /\b(?:deci[ds]|choo?se|choice|settl|agree|(?:go|went|going) with|end(?:ed)? up)|决定|选了|选定|敲定|拍板/i,
  parked: /\b(?:park|postpon|shelv|defer|put (?:\w+ ){0,3}off)|搁置|推迟|暂缓/i,
};

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const ASKED_MONTH = new RegExp(
  String.raw`\b(?:in|on|of|during|last|early|late) (?:\d+\w* )?(${MONTHS.join("|")})\b|(\d\d?) ?月`,
  "i",
);
const ASKS_WHEN = /^when\b|\b(?:what|which) (?:day|date|time|month|year)\b|什么时候|何时|哪天/i;
const TELLS_WHEN = new RegExp(
  String.raw`\b(?:\w+day|tomorrow|tonight|ago|recently|week(?:end)?s?|months?|years?|(?:last|this) (?:night|morning|spring|summer|autumn|fall|winter)|${MONTHS.filter((month) => month !== "may").join("|")}|20\d\d|\d\d?:\d\d)\b|[今昨明前]天|[上下本这]周|\d ?[年月日]`,
  "i",
);
const ASKS_AMOUNT = /\bhow (?:much|many|long|often|old|big|far)\b|多少|多久|几[个次天]/i;
const TELLS_AMOUNT =
  /\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|\w+teen|twenty|thirty|forty|fifty|hundred|thousand|twice|half)\b|[两三四五六七八九十百千万]/i;
const ASKS_ASSISTANT =
  /\b(?:did|do|have|had) (?:you|the assistant|codex|claude)\b|你(?:说|建议|提|推荐)/i;
const ASKS_USER = /\b(?:did|do|have|had) I\b|我(?:说|提)/i;
/** As a pasted or dictated meeting has them: `Name: …`, perhaps after a time in brackets. */
const SPEAKER_LABEL = /^(?:[[(][^\])\n]{1,40}[\])] *)?(\p{L}[\p{L} .]{0,28})[:：]/u;

const OF_THE_KIND_ASKED = 1.2;
const BY_THE_SPEAKER_ASKED = 1.3;
const IN_THE_MONTH_ASKED = 1.6;

/** Each with the words that ask for it: "rule" and "out", but not what stands between them. */
export function outcomesAskedIn(question: string): { outcome: Outcome; words: string[] }[] {
  return (Object.keys(ASKS_OUTCOME) as Outcome[]).flatMap((outcome) => {
    const match = ASKS_OUTCOME[outcome].exec(question);
    if (!match) return [];
    const [ending = ""] = /^[a-z]*/i.exec(question.slice(match.index + match[0].length)) ?? [];
    const words = wordsOf(match[0] + ending, { onlyPairs: true });
    return { outcome, words: words.filter((_, at) => at === 0 || at === words.length - 1) };
  });
}

/** How much likelier a text is to answer `question` than another with the same words. */
export function fitTo(question: string): (found: Found) => number {
  const words = new Set(wordsOf(question));
  const telling = ASKS_WHEN.test(question)
    ? TELLS_WHEN
    : ASKS_AMOUNT.test(question) && TELLS_AMOUNT;
  const voice = ASKS_ASSISTANT.test(question) ? "reply" : ASKS_USER.test(question) && "turn";
  const month = monthIn(question);
  const isByAskedSpeaker = ({ kind, text }: Found): boolean => {
    const label = SPEAKER_LABEL.exec(text)?.[1];
    return (
      kind === voice || (label !== undefined && wordsOf(label).every((word) => words.has(word)))
    );
  };
  return (found) =>
    (telling && telling.test(found.text) ? OF_THE_KIND_ASKED : 1) *
    (isByAskedSpeaker(found) ? BY_THE_SPEAKER_ASKED : 1) *
    (month >= 0 && "at" in found && new Date(found.at).getMonth() === month
      ? IN_THE_MONTH_ASKED
      : 1);
}

/** From 0, or -1 if it names none. */
function monthIn(question: string): number {
  const [, name = "", number] = ASKED_MONTH.exec(question) ?? [];
  return number ? Number(number) - 1 : MONTHS.indexOf(name.toLowerCase());
}
