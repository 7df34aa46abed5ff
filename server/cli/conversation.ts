// A conversation file: a title, and for each turn the arguments of `vibe_canvas_sync_turn` and its `reply`.
import { statSync } from "node:fs";
import * as z from "zod";
import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { isLongerThan } from "../../protocol/base/text.ts";
import { readJson } from "../base/files.ts";
import { causeOf } from "../store/session-file.ts";

const turnSchema = z.looseObject({
  userText: z
    .string()
    .min(1)
    .refine(
      (text) => !isLongerThan(text, LIMITS.userTextCharacters),
      `over the limit of ${LIMITS.userTextCharacters.toLocaleString("en")} characters`,
    ),
  reply: z.string().nullish(),
});

const conversationSchema = z.object({
  title: z.string().nullish(),
  turns: z
    .array(turnSchema)
    .max(
      LIMITS.turnsPerCanvas,
      `over the limit of ${LIMITS.turnsPerCanvas.toLocaleString("en")} turns`,
    ),
});

const numberedUpdatesSchema = z.array(z.looseObject({ turn: z.coerce.number().optional() }));

export type Conversation = z.infer<typeof conversationSchema>;

export function readConversation(path: string): Conversation {
  try {
    if (statSync(path).size > LIMITS.sessionFileBytes)
      throw new Error(`it is over the limit of ${LIMITS.sessionFileBytes / 1024 / 1024} MB`);
    const { title, turns } = conversationSchema.parse(readJson(path));
    return {
      title,
      turns: turns.map((turn) => ({
        ...turn,
        candidateUpdates: withTurnIds(turn.candidateUpdates),
      })),
    };
  } catch (error) {
    throw new CanvasError("bad_request", `${path} cannot be played: ${causeOf(error)}.`);
  }
}

/** A file names earlier turns by their number, since it cannot know their ids. */
function withTurnIds(updates: unknown): unknown {
  return (
    numberedUpdatesSchema
      .safeParse(updates)
      .data?.map(({ turn, ...update }) =>
        turn === undefined ? update : { ...update, turnId: `t${turn}` },
      ) ?? updates
  );
}
