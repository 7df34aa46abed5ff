import { expect, test } from "vitest";
import * as z from "zod";
import { heldBy, mapFields } from "../../protocol/facts/map-fields.ts";
import { sessionSchema } from "../../protocol/facts/session.ts";
import { fixturePath, readJson } from "../support/folders.ts";

test("every stored field says what it holds, and one that does not is refused", () => {
  const session = sessionSchema.parse(readJson(fixturePath("formats/v3.json")));
  expect(mapFields(sessionSchema, session, {})).toBe(session);
  expect(() => mapFields(z.object({ note: z.string() }), { note: "" }, {})).toThrow(
    /what it holds/,
  );
});

test("a link's end is a topic's id where its flag says so", () => {
  const link = { op: "link", fromId: "a", toId: "b", toTopic: true, type: "related_to" };
  expect([heldBy(link, "claimId"), heldBy(link, "topicId")]).toEqual([["a"], ["b"]]);
});
