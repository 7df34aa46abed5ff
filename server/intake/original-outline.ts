import * as z from "zod";
import { digest } from "../digest.ts";

const themeSchema = z.object({
  title: z.string(),
  points: z
    .array(z.union([z.string(), z.object({ text: z.string() }).transform(({ text }) => text)]))
    .nullish(),
});

/** The original's flat `themes` as operations: a topic each, and its points as claims without evidence. */
export function operationsFromThemes(themes: unknown[], warnings: string[]): unknown[] {
  return themes.flatMap((sent, index) => {
    const theme = themeSchema.safeParse(sent).data;
    if (!theme) {
      warnings.push(`Theme ${index + 1} skipped: it must be {title, points}.`);
      return [];
    }
    const topicId = `theme-${digest(theme.title).slice(0, 8)}`;
    return [
      { op: "upsert_topic", id: topicId, title: theme.title },
      ...(theme.points ?? []).map((text) => ({
        op: "upsert_claim",
        id: `point-${digest(topicId + text).slice(0, 10)}`,
        text,
        primaryTopicId: topicId,
      })),
    ];
  });
}
