// Format 3 keeps no hash that a text could be guessed from, says which title came from a message,
// and hides what release 1.0 hid through a merge.
import * as z from "zod";

const stamp = { revision: z.number(), at: z.string() };
const choiceSchema = z.looseObject({
  ...stamp,
  kind: z.string(),
  claimId: z.string().optional(),
  mergedIds: z.array(z.string()).optional(),
  mark: z.string().nullish(),
});
const operationSchema = z.looseObject({
  op: z.string(),
  sourceId: z.string().optional(),
  targetId: z.string().optional(),
});
const turnSchema = z.looseObject({
  id: z.string(),
  ...stamp,
  userText: z.string(),
  messageId: z.string().optional(),
  picks: z.array(
    z.looseObject({ by: z.string(), pick: z.string().optional(), picked: z.boolean().nullish() }),
  ),
  syncs: z.array(z.looseObject({ revision: z.number(), operations: z.array(operationSchema) })),
});
const fileSchema = z.looseObject({
  title: z.string(),
  revision: z.number(),
  updatedAt: z.string(),
  source: z.string().optional(),
  erasures: z.array(z.looseObject({ length: z.number() })).optional(),
  choices: z.array(choiceSchema),
  turns: z.array(turnSchema),
});

type File = z.infer<typeof fileSchema>;
type Turn = z.infer<typeof turnSchema>;

/** Format 2 hashed any erased text, and its hashes do not say which were keys. */
const SHORTEST_KEY = 16;

/** `writtenAs` is the format on disk. */
export function fromFormat2(older: unknown, writtenAs: number): unknown {
  const file = fileSchema.parse(older);
  const erasures = file.erasures?.filter(({ length }) => length >= SHORTEST_KEY);
  for (const turn of file.turns) {
    turn.messageId &&= turn.messageId.replace(/^(queued:\d+:)[\da-f]{16}$/, `$1${turn.at}`);
    if (JSON.stringify(turn).includes("█████")) for (const sync of turn.syncs) delete sync.digest;
  }
  giveTitleToItsTurn(file);
  hideWhatWasMergedIn(file, writtenAs);
  return { ...file, formatVersion: 3, erasures: erasures?.length ? erasures : undefined };
}

/** An import named an untitled conversation for the start of its first message. */
function giveTitleToItsTurn(file: File): void {
  const { title, source, turns } = file;
  const [first] = turns;
  const opening = first?.userText.replace(/[ \t\r\n\v\f\u2028\u2029]+/g, " ").trim() ?? "";
  const isItsStart = title.endsWith("…")
    ? opening.startsWith(title.slice(0, -1))
    : opening === title;
  if (!first || !source || !title || !isItsStart) return;
  const at = file.choices.findIndex(({ revision }) => revision > first.revision);
  const choice = { revision: first.revision, at: first.at, kind: "title", title, turnId: first.id };
  file.choices.splice(at < 0 ? file.choices.length : at, 0, choice);
  file.title = "";
}

/** In 1.0 the last mark on any of a merged claim's ids held for all of them. */
function hideWhatWasMergedIn(file: File, writtenAs: number): void {
  const marks = file.choices
    .filter(({ kind }) => kind === "mark")
    .map((choice) => ({ ...choice, ids: [choice.claimId, ...(choice.mergedIds ?? [])] }));
  const lastMark = (ids: unknown[], until = Infinity): (typeof marks)[number] | undefined =>
    marks.findLast((mark) => mark.revision <= until && mark.ids.some((id) => ids.includes(id)));
  const merges = file.turns
    .filter(isPicked)
    .flatMap(({ syncs }) =>
      syncs.flatMap(({ revision, operations }) =>
        operations
          .filter(({ op }) => op === "merge_claims")
          .map(({ sourceId = "", targetId = "" }) => ({ revision, ids: [sourceId, targetId] })),
      ),
    );
  // Later releases refuse to merge a hidden claim, so such a merge shows that 1.0 still had the file.
  const ofHidden = merges.filter(({ ids, revision }) => lastMark(ids, revision)?.mark === "hidden");
  const until =
    writtenAs < 2 ? Infinity : Math.max(-1, ...ofHidden.map(({ revision }) => revision));

  const groups = new Map<string, string[]>();
  for (const { ids } of merges.filter(({ revision }) => revision <= until)) {
    const group = [...new Set(ids.flatMap((id) => groups.get(id) ?? id))];
    for (const id of group) groups.set(id, group);
  }
  for (const group of new Set(groups.values())) {
    const hide = lastMark(group);
    if (hide?.mark !== "hidden" || hide.revision > until) continue;
    const [claimId, ...mergedIds] = group.filter((id) => lastMark([id])?.mark !== "hidden");
    if (claimId === undefined) continue;
    const { revision, updatedAt: at } = file;
    const others = mergedIds.length > 0 ? { mergedIds } : {};
    file.choices.push({ revision, at, kind: "mark", claimId, ...others, mark: "hidden" });
  }
}

function isPicked({ picks }: Turn): boolean {
  const last = (by: string): Turn["picks"][number] | undefined =>
    picks.findLast((change) => change.by === by);
  return last("user")?.picked ?? last("ai")?.pick === "picked";
}
