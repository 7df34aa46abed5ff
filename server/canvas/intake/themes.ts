// The original's flat outline, which it sends as `themes`.
import * as z from "zod";
import { digest } from "../../base/digest.ts";

const sectionSchema = z.object({
  title: z.string(),
  points: z
    .array(z.union([z.string(), z.object({ text: z.string() }).transform(({ text }) => text)]))
    .nullish(),
});

/** A topic for each section, and its points as claims without evidence. */
export function operationsFromOutline(sections: unknown[], warnings: string[]): unknown[] {
  return sections.flatMap((sent, index) => {
    const section = sectionSchema.safeParse(sent).data;
    if (!section) {
      warnings.push(`Theme ${index + 1} skipped: it must be {title, points}.`);
      return [];
    }
    const topicId = `theme-${digest(section.title).slice(0, 8)}`;
    return [
      { op: "upsert_topic", id: topicId, title: section.title },
      ...(section.points ?? []).map((text) => ({
        op: "upsert_claim",
        id: `point-${digest(topicId + text).slice(0, 10)}`,
        text,
        primaryTopicId: topicId,
      })),
    ];
  });
}
