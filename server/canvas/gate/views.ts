import { rewrittenAt, sessionAt } from "../../../protocol/facts/past.ts";
import type { Session } from "../../../protocol/facts/session.ts";
import { Deriver } from "../../../protocol/graph/derive.ts";
import { NOTHING_ELSEWHERE, type Elsewhere } from "../../../protocol/graph/elsewhere.ts";
import type { Graph } from "../../../protocol/graph/graph.ts";
import { Secrets } from "./credentials.ts";
import { Gate } from "./gate.ts";
import { Phrases } from "./phrases.ts";
import { shareable } from "./shareable.ts";
import { withWordsOf, type Derived } from "./words-only.ts";

export type Audience = "forUser" | "forModel";

/** What was worked out from a canvas's texts, and serves its other revisions too. */
class Memory {
  readonly phrases = new Phrases();
  readonly others = new Map<unknown, unknown>();
  secrets?: Secrets;
  /** The latest graph, and the one before the last change to its claims. None if another canvas bears on them. */
  derived: Derived[] = [];
}

/** One state of a canvas as each of its three audiences may see it. Each view is made on first use. */
export class Views {
  private whole?: Graph;
  private knownGate?: Gate;

  constructor(
    readonly session: Session,
    private readonly deriver = new Deriver(),
    readonly elsewhere = NOTHING_ELSEWHERE,
    private readonly memory = new Memory(),
  ) {}

  /** The views of a later state, for which the graph need only be extended. */
  next(session: Session, elsewhere = this.elsewhere): Views {
    if (session === this.session && elsewhere === this.elsewhere) return this;
    // The memory only grows, and must not hold on to what was erased.
    const memory = rewrittenAt(session) === rewrittenAt(this.session) ? this.memory : undefined;
    return new Views(session, this.deriver, elsewhere, memory);
  }

  at(revision: number, alsoKeeps?: (revision: number) => boolean): Views {
    return new Views(
      sessionAt(this.session, revision, alsoKeeps),
      new Deriver(),
      this.elsewhere,
      this.memory,
    );
  }

  /** A higher layer's own memory of this canvas, which goes with the rest at an erasure. */
  remembered<Kept>(Kind: new () => Kept): Kept {
    const { others } = this.memory;
    if (!others.has(Kind)) others.set(Kind, new Kind());
    return others.get(Kind) as Kept;
  }

  get forUser(): Graph {
    return (this.whole ??= this.derive());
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
      () => this.deriver.ledger.follow(session),
      memory.phrases,
      (memory.secrets = Secrets.of(session, memory.secrets)),
    ));
  }

  /** The id that a claim shows under, by any that it has had. */
  claimIdOf(id: string): string | undefined {
    const { claims, names } = this.deriver.ledger.follow(this.session);
    return claims.find(names.claims.canonical(id) ?? id)?.id;
  }

  private derive(): Graph {
    const { session, deriver, elsewhere, memory } = this;
    // Between canvases, a new turn can change which of two things was said later.
    const known = elsewhere === NOTHING_ELSEWHERE ? memory.derived : [];
    for (const each of known) {
      const graph = withWordsOf(session, each);
      if (graph) return graph;
    }
    const graph = deriver.graphOf(session, elsewhere);
    const isAlone = elsewhere === NOTHING_ELSEWHERE && graph.refs.length === 0;
    memory.derived = isAlone ? [{ session, graph }, ...known.slice(0, 1)] : [];
    return graph;
  }
}

export function viewsOf(
  canvas: { deriver: Deriver; elsewhere?: Elsewhere; latestViews?: Views; read(): Session },
  session = canvas.read(),
): Views {
  return (canvas.latestViews =
    canvas.latestViews?.next(session, canvas.elsewhere) ??
    new Views(session, canvas.deriver, canvas.elsewhere));
}
