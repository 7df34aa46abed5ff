// The parts of the derived canvas.
import type {
  Author,
  ClaimStatus,
  ClaimType,
  Mark,
  Outcome,
  RelationType,
} from "../base/vocabulary.ts";
import type { Mend } from "../facts/session.ts";
import type { Topic } from "../ledger/topics.ts";
import type { Evidence, Proposal, TurnView } from "../ledger/turn-view.ts";

export type { Evidence, Proposal, Topic, TurnView };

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
  /** Oldest first. Empty when the claim is the assistant's. */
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
  /** What it rested on and has fallen; for a rejected option, what its rejection rested on. */
  fallenPremiseIds: string[];
  mark?: Mark;
  /** The user's mends that are about it. */
  mends: Mend[];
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
  type: RelationType;
}
