// Words that only the records use.
import { LANGUAGES, type Language } from "../../protocol/base/vocabulary.ts";

export const STATUSES = ["accepted", "superseded", "deprecated", "withdrawn"] as const;

export type Status = (typeof STATUSES)[number];

const en = {
  status: {
    accepted: "Accepted",
    superseded: "Superseded",
    deprecated: "Deprecated",
    withdrawn: "Withdrawn",
  } satisfies Record<Status, string>,
  supersededBy: <Link>(link: Link): (Link | string)[] => ["Superseded by ", link],
  mergedInto: <Link>(link: Link): (Link | string)[] => ["This record was merged into ", link, "."],
  withdrawn: "This record was withdrawn. Its number is not used again.",
  keptEdits: "Edited by hand in an earlier version of the text above:",
  keptRule: "No longer a rule, and kept only because it was edited by hand:",
  intro:
    "Each file here records one decision and its reasons. Follow those that are accepted: a superseded or deprecated one no longer holds. `vibe-canvas records` keeps the marked parts, and leaves what you write around them.",
  rules: "Rules",
  index: "Index",
};

export type RecordWords = typeof en;

const zh: RecordWords = {
  status: { accepted: "已采纳", superseded: "已被取代", deprecated: "已废弃", withdrawn: "已撤下" },
  supersededBy: (link) => ["已被 ", link, " 取代"],
  mergedInto: (link) => ["本记录已并入 ", link, "。"],
  withdrawn: "本记录已撤下，其编号不再使用。",
  keptEdits: "以下是对上文早先版本的手动修改：",
  keptRule: "以下已不再是规则，仅因经过手动修改而保留：",
  intro:
    "这里的每个文件记录一项决定及其理由。请遵循已采纳的决定；已被取代或已废弃的不再有效。`vibe-canvas records` 只维护带标记的部分，不会改动你写在其前后的内容。",
  rules: "规则",
  index: "索引",
};

export const RECORD_WORDS: Record<Language, RecordWords> = { en, zh };

export function languageIn(field: string | undefined): Language {
  return LANGUAGES.find((language) => language === field) ?? "en";
}
