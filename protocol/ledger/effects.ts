// What each operation does.
import { changesStatus } from "../base/vocabulary.ts";
import { isTakenOut } from "../facts/picks.ts";
import type { Operation, OperationOf, ReplyRange } from "../facts/session.ts";
import { Cancellations } from "./cancellations.ts";
import { Claims } from "./claims.ts";
import { Marks } from "./marks.ts";
import { Statuses } from "./statuses.ts";
import { Topics } from "./topics.ts";
import { evidenceIn, type Proposal, type TurnView } from "./turn-view.ts";

export function isSplitOff(stored: Operation, rest: Operation): boolean {
  return stored.op === "upsert_claim" && rest.op === "upsert_claim" && rest.id !== stored.id;
}

export abstract class Effects {
  marks = new Marks([]);
  cancellations = new Cancellations();
  claims = new Claims();
  statuses = new Statuses(this.claims);
  topics = new Topics();
  /** A link means something only once both its ends are known, so the graph resolves these. */
  links: { operation: OperationOf<"link" | "unlink">; turnNumber: number; mendedAt?: string }[] =
    [];
  refs: { operation: OperationOf<"refer">; turn: TurnView }[] = [];

  abstract findTurn(turnId: string): TurnView | undefined;

  /** Forgets all that was applied, or of the claims only those with these ids. */
  protected forget(claimIds?: ReadonlySet<string>): void {
    [this.topics, this.links, this.refs] = [new Topics(), [], []];
    if (claimIds) {
      for (const each of [this.claims, this.statuses]) each.forget(claimIds);
      return;
    }
    this.cancellations = new Cancellations();
    this.claims = new Claims();
    this.statuses = new Statuses(this.claims);
  }

  protected applyAroundClaims(operation: Operation, turn: TurnView, mendedAt?: string): void {
    if (operation.op === "link" || operation.op === "unlink")
      this.links.push({ operation, turnNumber: turn.number, mendedAt });
    else if (operation.op === "refer") this.refs.push({ operation, turn });
    else if (operation.op === "upsert_topic") this.topics.upsert(operation, turn.number);
    else if (operation.op === "merge_topics") this.topics.merge(operation);
  }

  /** `index` is its place among the turn's operations, or a mend's revision. */
  protected applyToClaims(
    stored: Operation,
    turn: TurnView,
    index: number,
    mendedAt?: string,
  ): void {
    const isMend = mendedAt !== undefined;
    this.statuses.now = { at: turn.number + (isMend ? 0.5 : 0), index };
    const operation = this.remainderOf(stored, turn);
    switch (operation?.op) {
      case "upsert_claim":
        return this.assert(stored, operation, turn, index);
      case "move_claim":
        return this.move(operation, turn);
      case "set_type":
        return this.claims.file(operation, turn, mendedAt);
      case "set_wording":
        return this.claims.takeWording(operation, turn);
      case "merge_claims":
        return this.mergeClaims(operation, turn, isMend);
      case "set_status":
        return this.setStatus(operation, turn, isMend);
      case "link":
        return this.link(operation, turn, isMend);
      case "refer":
        return this.refer(operation, turn);
      case "split_claim":
      case "detach_quote":
        return this.part(operation, turn);
      // A domain only groups topics, and they carry its id.
      case "upsert_domain":
      case "upsert_topic":
      case "merge_topics":
      case "unlink":
      case undefined:
        return;
      default:
        return operation satisfies never;
    }
  }

  /** A quote that is split off is its own wording. It must not read the claims, which a partial replay keeps. */
  protected remainderOf(stored: Operation, turn: TurnView): Operation | undefined {
    const rest = this.cancellations.remainderOf(stored, turn.id);
    if (rest?.op !== "upsert_claim" || !isSplitOff(stored, rest)) return rest;
    return rest.quote
      ? { ...rest, text: evidenceIn(turn, rest.quote).quote, borrowed: undefined }
      : { ...rest, text: "" };
  }

  /** Of the quotes that are split off into one claim, only the first words it. */
  private assert(
    stored: Operation,
    rest: OperationOf<"upsert_claim">,
    turn: TurnView,
    index: number,
  ): void {
    const onlyAdds = isSplitOff(stored, rest) && this.claims.find(rest.id);
    const assertion = onlyAdds ? { ...rest, borrowed: true as const } : rest;
    this.claims.assert(assertion, turn, index, this.proposalAt(rest.proposal));
  }

  /** A quote that is split off stands beside the claim that it left, wherever that has moved. */
  private part(parting: OperationOf<"split_claim" | "detach_quote">, turn: TurnView): void {
    const left = this.claims.touch(parting.claimId, turn);
    const intoId = parting.op === "detach_quote" && parting.intoId;
    const made = intoId && this.claims.touch(intoId, turn);
    if (left && made) made.primaryTopicId = left.primaryTopicId;
  }

  /** What hangs under a claim goes with it, unless it had another home. */
  private move(move: OperationOf<"move_claim">, turn: TurnView): void {
    const { claims, topics } = this;
    const homeOf = (id: string): string => topics.resolve(claims.find(id)?.primaryTopicId ?? "");
    const [home, moved] = [homeOf(move.claimId), new Set([claims.find(move.claimId)])];
    claims.file(move, turn);
    for (const parent of moved)
      for (const { operation: link } of parent ? this.links : []) {
        const child =
          link.op === "link" && claims.find(link.toId) === parent && claims.find(link.fromId);
        if (!child || moved.has(child) || homeOf(child.id) !== home) continue;
        const isAnswer = link.type === "answers" && (link.reported || child.type === "option");
        if (!isAnswer && link.type !== "option_for" && link.type !== "part_of") continue;
        child.primaryTopicId = move.primaryTopicId;
        moved.add(child);
      }
  }

  /** Picks and hides change after a merge is judged, so what the judge checked is checked again. */
  private mergeClaims(
    { sourceId, targetId }: OperationOf<"merge_claims">,
    turn: TurnView,
    isMend: boolean,
  ): void {
    const [source, target] = [this.claims.resolve(sourceId), this.claims.resolve(targetId)];
    if (source === target || !this.marks.allowsMerge(source, target)) return;
    const clash = this.statuses.clash(source, target);
    if (clash && !isMend && !this.claims.isQuotedIn(clash.openId, turn)) return;
    this.statuses.merge(source, target);
    this.claims.merge(source, target, turn);
  }

  private setStatus(
    { claimId, status, quote, report }: OperationOf<"set_status">,
    turn: TurnView,
    isMend: boolean,
  ): void {
    const entry = this.claims.touch(claimId, turn);
    if (report) return void entry?.reports.push(this.proposalAt(report) ?? []);
    // Reopening it is the answer to the assistant's word that it was settled.
    if (entry && status === "active") entry.reports = [];
    const evidence = quote && evidenceIn(turn, quote);
    if (status === "active" && (evidence || isMend)) this.uphold(claimId, turn, isMend);
    if (evidence) entry?.statusQuotes.push({ ...evidence, status });
    this.statuses.set(claimId, { status, evidence }, isMend || quote !== undefined);
  }

  private link(link: OperationOf<"link">, turn: TurnView, isMend: boolean): void {
    const { fromId, toId, type, reported } = link;
    if (!changesStatus(type)) return;
    if (reported) return void this.claims.find(toId)?.reports.push(fromId);
    // To choose on the page is to choose instead.
    if (isMend && type === "answers") this.statuses.set(toId, { status: "active" }, true);
    const isUsers = isMend || this.claims.isQuotedIn(fromId, turn);
    if (isUsers) this.uphold(fromId, turn, isMend);
    this.statuses.close(toId, type === "supersedes" ? "superseded" : "answered", fromId, isUsers);
  }

  private refer({ act, fromId }: OperationOf<"refer">, turn: TurnView): void {
    if (fromId === undefined || (act !== "supersedes" && act !== "answers")) return;
    this.uphold(fromId, turn, false);
    this.statuses.revive(fromId);
  }

  private uphold(claimId: string, turn: TurnView, isMend: boolean): void {
    const entry = this.claims.find(claimId);
    if (entry) entry.upheldAt = entry.restoredAt = turn.number + (isMend ? 0.5 : 0);
  }

  /** A reply's words count even if the model ignored its turn, but not if the user took that out. */
  private proposalAt(place: ReplyRange | undefined): Proposal | undefined {
    const turn = place && this.findTurn(place.turnId);
    return place && turn && place.range[1] > 0 && !isTakenOut(turn)
      ? evidenceIn(turn, place.range, turn.reply)
      : undefined;
  }
}
