import equal from "fast-deep-equal";
import type { Edit } from "../../protocol/facts/choices.ts";
import { addMend } from "../../protocol/facts/mends.ts";
import type { Operation, Session } from "../../protocol/facts/session.ts";

/** A mend made on this page. It goes by a stand-in id until the server's copy arrives. */
export class SentMend {
  /** The server's id for it, once the server has said. */
  mendId?: string;
  /** An undo that the outbox sends early waits for this. */
  answered?: Promise<unknown>;
  /** The newest revision known when it left the page. */
  sentAfter = Infinity;
  private readonly asStored: unknown;

  constructor(
    readonly operation: Operation,
    readonly standInId: string,
  ) {
    this.asStored = JSON.parse(JSON.stringify(operation));
  }

  readonly edit: Edit = (session, stamp) =>
    this.idIn(session) === this.standInId
      ? addMend(this.operation, this.standInId)(session, stamp)
      : session;

  /** The stream can bring the server's copy before the reply that names it. */
  idIn({ choices, revision }: Session): string {
    for (const choice of choices) {
      if (choice.kind !== "mend" || choice.revision > revision) continue;
      const isCopy = this.mendId
        ? choice.id === this.mendId
        : choice.revision > this.sentAfter && equal(choice.operation, this.asStored);
      if (isCopy) return choice.id;
    }
    return this.standInId;
  }
}
