// "What changed since yesterday?", for the model to answer.
import * as z from "zod";
import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { clip } from "../../protocol/base/text.ts";
import { revisionAt } from "../../protocol/facts/past.ts";
import { NEWS_KINDS, newsBetween } from "../../protocol/graph/news.ts";
import type { Views } from "../canvas/gate/views.ts";
import { claimLine } from "./lines.ts";

export function describeNews(views: Views, since: string): string {
  const time = z.iso.date().safeParse(since.slice(0, 10)).success ? Date.parse(since) : NaN;
  if (Number.isNaN(time))
    throw new CanvasError(
      "bad_request",
      `since must be an ISO time such as 2027-01-31T09:00:00Z, not "${clip(since, 40)}".`,
    );
  const news = newsBetween(views.at(revisionAt(views.session, time)).forUser, views.forModel);
  const lines = NEWS_KINDS.flatMap((kind) =>
    news[kind].length > 0
      ? [
          `${kind === "reversed" ? "reversed or corrected" : kind}:`,
          ...news[kind].map((claim) => claimLine(claim, LIMITS.textCharacters)),
        ]
      : [],
  );
  return lines.length > 0
    ? [`Since ${since}:`, ...lines].join("\n")
    : `No claim has changed since ${since}.`;
}
