import { sessionAt } from "../../protocol/facts/past.ts";
import type { Session } from "../../protocol/facts/session.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import type { Graph } from "../../protocol/graph/types.ts";
import { Ledger } from "../../protocol/ledger/ledger.ts";
import { TextIndex } from "../search/text-index.ts";
import { Lexicon } from "./lexicon.ts";
import { modelView } from "./model-view.ts";
import { redact } from "./redact.ts";
import { shareable } from "./shareable.ts";
import { Withheld } from "./withheld.ts";

/** One state of a canvas as each of its three audiences may see it. Each view is made on first use. */
export class Views {
  private whole?: Graph;
  private gated?: { redacted: Graph; withheld: Withheld };
  private model?: Graph;

  constructor(
    readonly session: Session,
    private readonly ledger = new Ledger(),
    readonly lexicon = new Lexicon(),
    readonly index = new TextIndex(),
  ) {}

  /** The views of a later state, for which the ledger and index need only be extended. */
  next(session: Session): Views {
    if (session === this.session) return this;
    // The index only grows, and must not hold on to what was erased.
    const index = session.erasedAt === this.session.erasedAt ? this.index : undefined;
    return new Views(session, this.ledger, this.lexicon, index);
  }

  at(revision: number, alsoKeeps?: (revision: number) => boolean): Views {
    return new Views(sessionAt(this.session, revision, alsoKeeps), new Ledger(), this.lexicon);
  }

  get forUser(): Graph {
    return (this.whole ??= deriveGraph(this.session, this.ledger));
  }

  get forModel(): Graph {
    const { redacted, withheld } = this.gate();
    return (this.model ??= modelView(redacted, withheld));
  }

  get forOthers(): Graph {
    const { redacted, withheld } = this.gate();
    return shareable(redacted, withheld);
  }

  /** The id that a claim shows under, by any that it has had. */
  claimIdOf(id: string): string | undefined {
    const { claims, names } = this.ledger.follow(this.session);
    return claims.find(names.claims.canonical(id) ?? id)?.id;
  }

  /** Fallen and hidden ones included. It spares deriving the graph. */
  claimCountIn(topicId: string): number {
    return this.ledger
      .follow(this.session)
      .claims.count((claim) => claim.primaryTopicId === topicId);
  }

  private gate(): { redacted: Graph; withheld: Withheld } {
    if (this.gated) return this.gated;
    const { marks, title } = this.ledger.follow(this.session);
    const withheld = new Withheld(this.session, this.forUser, marks, this.lexicon);
    return (this.gated = { redacted: redact(this.forUser, title, withheld), withheld });
  }
}
