import type { Obstacle, RecordChange } from "../../protocol/wire/records.ts";

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const en = {
  title: "Decision records",
  current: (records: number, rules: number): string =>
    ["Up to date", records && counted(records, "record"), rules && counted(rules, "rule")]
      .filter(Boolean)
      .join(" · "),
  unwritten: "Not in the repository yet",
  outdated: (files: number): string => `${counted(files, "file")} out of date`,
  checking: "Checking…",
  unknown: "Could not be checked",
  preview: "Preview",
  write: (files: number): string => `Write ${counted(files, "file")}`,
  cancel: "Cancel",
  into: "In",
  noCommit: "Nothing is committed.",
  kinds: {
    added: "New",
    updated: "Changed",
    superseded: "Superseded",
    deprecated: "Deprecated",
    withdrawn: "Withdrawn",
  } satisfies Record<RecordChange["kind"], string>,
  was: (name: string): string => `Was ${name}`,
  onlyComments: "Only our comments change, which a reader does not see.",
  keepsEdits: "What was edited by hand is kept, below the marked part.",
  stranded: (name: string): string =>
    `${name} may still quote what leaves. Its canvas is not here, so edit it by hand.`,
  history: "Git’s history may still hold what leaves these files.",
  hasChanged: "Something has changed, so nothing was written. This is what would be written now.",
  obstacles: {
    notAFile: "is a link or a folder, and is left as it is.",
    notUtf8: "is not UTF-8, and is left as it is.",
    markers: "has a merge conflict or has lost one of our comments, and is left as it is.",
  } satisfies Record<Obstacle, string>,
};

const zh: typeof en = {
  title: "决策记录",
  current: (records, rules) =>
    ["已是最新", records && `${records} 份记录`, rules && `${rules} 条规则`]
      .filter(Boolean)
      .join(" · "),
  unwritten: "尚未写入仓库",
  outdated: (files) => `${files} 个文件待更新`,
  checking: "正在检查…",
  unknown: "无法检查",
  preview: "预览",
  write: (files) => `写入 ${files} 个文件`,
  cancel: "取消",
  into: "位置：",
  noCommit: "不会提交到 Git。",
  kinds: {
    added: "新增",
    updated: "有改动",
    superseded: "已被取代",
    deprecated: "已废弃",
    withdrawn: "已撤下",
  },
  was: (name) => `原名 ${name}`,
  onlyComments: "只改动读者看不到的标记注释。",
  keepsEdits: "手动修改的内容会保留在带标记的部分之后。",
  stranded: (name) => `${name} 可能仍引用着被移除的内容。它的画板不在这里，请手动修改。`,
  history: "从这些文件中移除的内容，可能仍留在 Git 历史里。",
  hasChanged: "内容已有变化，因此没有写入。以上是现在将写入的内容。",
  obstacles: {
    notAFile: "是链接或文件夹，保持原样。",
    notUtf8: "不是 UTF-8 编码，保持原样。",
    markers: "有合并冲突或缺少标记注释，保持原样。",
  },
};

export const RECORDS = { en, zh };
