// A change to one file, as the user is told of it.
import type { RecordChange } from "../../protocol/wire/records.ts";
import { EXPORT_WORDS } from "../exports/words.ts";
import type { Revised } from "./folder.ts";
import { markedIn, partIn, withoutMarkers } from "./marked.ts";
import { editsIn, sealOf } from "./seal.ts";
import { languageIn, RECORD_WORDS } from "./words.ts";

const FALLS = ["superseded", "deprecated", "withdrawn"] as const;

/** `place` counts the unchanged lines before it. */
type Placed = RecordChange["lines"][number] & { place: number };

export function describeChange({ name, text, old }: Revised): RecordChange {
  const [was, is] = [statusIn(old?.text), statusIn(text)];
  const fell = is === was ? undefined : FALLS.find((status) => status === is);
  return {
    name,
    kind: old ? (fell ?? "updated") : "added",
    oldName: old?.name === name ? undefined : old?.name,
    keepsEdits: old !== undefined && movesEdits(old.text, text),
    lines: differenceOf(linesOf(old?.text ?? ""), linesOf(text)),
  };
}

/** Whether a record or a rule loses words. A fall alone takes nothing out, but words may leave with it. */
export function removesText({ text, old }: Revised): boolean {
  const was = partIn(old?.text ?? "", "record")?.fields;
  if (was?.status === "withdrawn") return false;
  const language = languageIn(was?.lang);
  const { adr, colon } = EXPORT_WORDS[language];
  const seal = sealOf(text) + sealOf(adr.status + colon + RECORD_WORDS[language].status.accepted);
  return markedIn(old?.text ?? "").some(
    ({ kind, body }) => (kind === "record" || kind === "rule") && editsIn(body, seal) !== "",
  );
}

function statusIn(text = ""): string | undefined {
  return partIn(text, "record")?.fields.status;
}

function movesEdits(before: string, after: string): boolean {
  const seals = new Set(markedIn(after).map(({ seal }) => seal));
  return markedIn(before).some(({ body, seal }) => !seals.has(seal) && editsIn(body, seal) !== "");
}

function linesOf(text: string): string[] {
  return withoutMarkers(text)
    .split(/\r?\n/)
    .filter((line) => line.trim());
}

/** The lines that go and those that come, in the order of the file. */
function differenceOf(before: string[], after: string[]): RecordChange["lines"] {
  const only = (lines: string[], others: string[], isAdded: boolean): Placed[] => {
    const shared = new Set(others);
    let place = 0;
    return lines.flatMap((text) => (shared.has(text) ? (place++, []) : { place, text, isAdded }));
  };
  return [...only(before, after, false), ...only(after, before, true)]
    .sort((a, b) => a.place - b.place)
    .map(({ text, isAdded }) => ({ text, isAdded }));
}
