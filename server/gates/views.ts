import { sessionAt } from "../../protocol/facts/past.ts";
import type { Session } from "../../protocol/facts/session.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import type { Graph } from "../../protocol/graph/types.ts";
import { Ledger } from "../../protocol/ledger/ledger.ts";
import { TextIndex } from "../search/text-index.ts";
import type { Canvas } from "../store/canvas.ts";
import { Gate } from "./gate.ts";
import { Phrases } from "./phrases.ts";
import { Secrets } from "./secrets.ts";
import { shareable } from "./shareable.ts";

/** What was worked out from a canvas's texts, and serves its other revisions too. */
class Memory {
  readonly phrases = new Phrases();
  readonly index = new TextIndex();
  secrets?: Secrets;
}

/** One state of a canvas as each of its three audiences may see it. Each view is made on first use. */
export class Views {
  private whole?: Graph;
  private knownGate?: Gate;

  constructor(
    readonly session: Session,
    private readonly ledger = new Ledger(),
    private readonly memory = new Memory(),
  ) {}

  /** The views of a later state, for which the ledger and index need only be extended. */
  next(session: Session): Views {
    if (session === this.session) return this;
    // The memory only grows, and must not hold on to what was erased.
    const memory = session.erasedAt === this.session.erasedAt ? this.memory : undefined;
    return new Views(session, this.ledger, memory);
  }

  at(revision: number, alsoKeeps?: (revision: number) => boolean): Views {
    return new Views(sessionAt(this.session, revision, alsoKeeps), new Ledger(), this.memory);
  }

  get index(): TextIndex {
    return this.memory.index;
  }

  get forUser(): Graph {
    return (this.whole ??= deriveGraph(this.session, this.ledger));
  }

  get forModel(): Graph {
    return this.gate.graph;
  }

  get forOthers(): Graph {
    return shareable(this.gate);
  }

  get gate(): Gate {
    const { session, memory } = this;
    return (this.knownGate ??= new Gate(
      session,
      this.forUser,
      this.ledger.follow(session),
      memory.phrases,
      (memory.secrets = Secrets.of(session, memory.secrets)),
    ));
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
}

const latest = new WeakMap<Canvas, Views>();

/** Not a method of the canvas, so that a task without one never loads the gate. */
export function viewsOf(canvas: Canvas, session = canvas.read()): Views {
  const views = latest.get(canvas)?.next(session) ?? new Views(session, canvas.ledger);
  latest.set(canvas, views);
  return views;
}
