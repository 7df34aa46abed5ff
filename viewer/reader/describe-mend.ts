import type { Operation } from "../../protocol/facts/session.ts";
import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
import { t } from "../messages/index.ts";

/** What was done, in a word or two. */
export function nameOfMend(operation: Operation): string {
  const { made } = t.mend;
  switch (operation.op) {
    case "set_status":
      return made[operation.status];
    case "link":
      return operation.type === "answers" ? made.chosen : made.linked;
    case "unlink":
      return made.unlinked;
    case "set_type":
      return made.type;
    case "move_claim":
      return operation.relatedTopicIds ? made.unlinked : made.moved;
    case "merge_claims":
    case "merge_topics":
      return made.merged;
    case "split_claim":
      return made.split;
    case "set_wording":
      return made.worded;
    case "detach_quote":
      return operation.intoId ? made.split : made.detached;
    default:
      return t.mend.mark;
  }
}

/** What was done and with what, as read from the claim or topic `id`. */
export function describeMend(operation: Operation, id: string, live: LiveCanvas): string {
  const object = objectOf(operation, id, live);
  return nameOfMend(operation) + (object ? t.colon + object : "");
}

function objectOf(operation: Operation, id: string, live: LiveCanvas): string | undefined {
  switch (operation.op) {
    case "link":
      return operation.fromId === id ? undefined : live.wordingOf(operation.fromId);
    case "unlink": {
      const { fromId, toId, fromTopic, toTopic } = operation;
      const [otherId, isTopic] = fromId === id ? [toId, toTopic] : [fromId, fromTopic];
      return isTopic ? live.titleOf(otherId) : live.wordingOf(otherId);
    }
    case "set_type":
      return t.type[operation.type];
    case "move_claim":
      return operation.relatedTopicIds ? undefined : live.titleOf(operation.primaryTopicId);
    case "merge_claims":
      return live.wordingOf(operation.sourceId);
    case "merge_topics":
      return live.titleOf(operation.sourceId);
    case "set_wording":
    case "detach_quote": {
      const turn = live.graph.turns.find((each) => each.id === operation.turnId);
      return turn && t.turn(turn.number);
    }
    default:
      return undefined;
  }
}
