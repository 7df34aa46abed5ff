// What a graph is made of, besides its turns and topics.
import type {
  Author,
  ClaimStatus,
  ClaimType,
  Mark,
  Outcome,
  RefAct,
  RelationType,
} from "../base/vocabulary.ts";
import type { Anchor } from "../facts/operations.ts";
import type { Mend } from "../facts/session.ts";
import type { Evidence, Proposal } from "../ledger/turn-view.ts";
import type { Origin } from "./elsewhere.ts";

/** The assistant's word that a question is answered or a task is done. It changes no status. */
export interface Report extends Proposal {
  /** The claim that answers. */
  claimId?: string;
}

export interface Claim {
  id: string;
  text: string;
  type: ClaimType;
  status: ClaimStatus;
  /** Of an option alone. */
  outcome?: Outcome;
  /** Of an action alone. */
  owner?: string;
  due?: string;
  primaryTopicId: string;
  relatedTopicIds: string[];
  author: Author;
  /** It came from a reply that the user has taken out, so nobody is named as its proposer. */
  lostProposal?: true;
  /** Oldest first, and in one turn what decided first. Empty when the claim is the assistant's. */
  evidence: Evidence[];
  proposals: Proposal[];
  /** Empty unless the claim is still `active`. */
  reports: Report[];
  earlierWordings: string[];
  /** The other ids that merges have made one with it. */
  mergedIds: string[];
  /** The number of the last picked turn that touched it. */
  lastTurn: number;
  successorId?: string;
  answerIds: string[];
  /** The user's words that last set its status. */
  statusEvidence?: Evidence;
  /** The same for every status that they have given it, oldest first. */
  statusQuotes: (Evidence & { status: ClaimStatus })[];
  /** What it is a part of. */
  wholeId?: string;
  /** The whole that took it along in its fall. */
  fellWithId?: string;
  /** Where it fell, or stopped being chosen: a turn's number, and a half more for a mend after it. */
  fellAt?: number;
  /** The turn that last changed its type, and the time if the user did that by hand. */
  retyped?: { turnNumber: number; at?: string };
  /** What it rested on and has fallen; for a rejected option, what its rejection rested on. */
  fallenPremiseIds: string[];
  mark?: Mark;
  /** The user's mends that are about it. */
  mends: Mend[];
  /** Where it got its status, if that was in another canvas. */
  settledIn?: Origin;
  /** Of a guest alone. Its `id` is its ref, and it has no evidence or topic here. */
  home?: Origin & { claimId: string; hasHeir?: boolean };
}

/** What this canvas says of another's claim. */
export interface Ref {
  act: RefAct;
  anchors: Anchor[];
  fromId?: string;
  /** The user has taken it in place of another. */
  isChosen?: true;
  /** The claim of another canvas that the user went back to, in taking this one back. */
  heir?: Anchor[];
  /** The guest, while its canvas has it. */
  toId?: string;
  turnNumber: number;
  evidence?: Evidence;
}

/** Each end is a claim, unless it is flagged as a topic. */
export interface Ends {
  fromId: string;
  toId: string;
  fromTopic?: true;
  toTopic?: true;
}

export interface Relation extends Ends {
  /** The turn that last said it, and where its quote starts there, if it came with one. */
  turnNumber: number;
  quoteStart?: number;
  /** When the user made it by hand, if they were the last to say it. */
  mendedAt?: string;
  /** It is the assistant's answer, which changes no status. */
  reported?: true;
  type: RelationType;
}
