import { MASKED } from "../../../protocol/base/vocabulary.ts";
import { valuesIn } from "../../../protocol/facts/map-fields.ts";
import { sessionSchema, type Session } from "../../../protocol/facts/session.ts";
import { credentialFinder, credentialsOf, credentialTextsIn } from "./credentials.ts";
import { cutsOf, Mask, type Cut } from "./mask.ts";
import { cutShortAt, type Finder } from "./occurrences.ts";

/** A canvas's credentials. */
export class Secrets {
  private readonly find: Finder;
  private readonly cuts = new Map<string, Cut[]>();

  private constructor(readonly texts: string[]) {
    this.find = credentialFinder(texts);
  }

  /** `earlier` is reused if it has the same ones, since it remembers where they stand. */
  static of(session: Session, earlier?: Secrets): Secrets {
    const titles = valuesIn(sessionSchema, { ...session, turns: [] }, "name");
    const texts = [
      ...new Set([...session.turns.flatMap(credentialsOf), ...titles.flatMap(credentialTextsIn)]),
    ];
    return earlier && earlier.texts.join("\n") === texts.join("\n") ? earlier : new Secrets(texts);
  }

  get holdsAny(): boolean {
    return this.texts.length > 0;
  }

  cutsIn(text: string): Cut[] {
    if (!this.holdsAny) return [];
    let cuts = this.cuts.get(text);
    if (!cuts) this.cuts.set(text, (cuts = cutsOf(this.find(text, cutShortAt(text)), MASKED)));
    return cuts;
  }

  masked(text: string): string {
    const cuts = this.cutsIn(text);
    return cuts.length > 0 ? new Mask(text, cuts).text : text;
  }
}
