// The derived canvas. Plain data, so an export can embed it.
import type { PickState } from "../facts/picks.ts";
import type { Mend } from "../facts/session.ts";
import type {
  Author,
  ClaimStatus,
  ClaimType,
  Mark,
  Outcome,
  RelationType,
  Theme,
} from "../vocabulary.ts";

export interface TurnView extends PickState {
  id: string;
  /** 1-based position in the conversation. */
  number: number;
  at: string;
  userText: string;
  textSource: "host" | "model";
  /** The assistant's, in Markdown. Empty if there is none. */
  reply: string;
  replyCut: boolean;
  /** It came from a transcript or a file, after it was said. */
  isBrought: boolean;
  erased: boolean;
  awaiting: boolean;
  assistantTakeaway: string;
  summary: string;
}

export interface Evidence {
  turnId: string;
  turnNumber: number;
  start: number;
  end: number;
  quote: string;
  /** The wording it was given for, if the claim has been revised since. */
  earlierWording?: string;
}

/** A range of a turn's reply: the assistant's words, and never the user's. */
export type Proposal = Omit<Evidence, "earlierWording">;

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

export interface Topic {
  id: string;
  /** Empty only if its name is gone and it shows no claim. */
  title: string;
  question?: string;
  /** Shared by the topics of one domain, and counted in order of first appearance. */
  group: number;
  lastTurn: number;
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

export interface Graph {
  id: string;
  /** Empty while the canvas has neither a name nor a topic. */
  title: string;
  revision: number;
  updatedAt: string;
  theme: Theme;
  overview: string;
  /** The number of the newest picked turn, or 0. */
  lastTurn: number;
  turns: TurnView[];
  topics: Topic[];
  claims: Claim[];
  relations: Relation[];
  mends: Mend[];
}
