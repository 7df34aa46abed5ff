import type { Session } from "../../protocol/facts/session.ts";
import { ERASED } from "../../protocol/vocabulary.ts";
import { Mask } from "../gates/mask.ts";
import { rangesOf } from "./erased-text.ts";

/** What a host or a model says, as the canvas would hold it. Only so can the two be compared. */
export function asStored({ erasures }: Session, said: string): string {
  return erasures ? new Mask(said, rangesOf(erasures, said), [], ERASED).text : said;
}

export function exchangeAsStored<Said extends { userText: string; reply: string }>(
  session: Session,
  said: Said,
): Said {
  const [userText, reply] = [asStored(session, said.userText), asStored(session, said.reply)];
  return { ...said, userText, reply };
}
