import type { Language } from "../../protocol/base/vocabulary.ts";
import { languageOfLocale, WORDS } from "../../protocol/graph/words.ts";
import { address } from "../connection/address.ts";
import { ELSEWHERE } from "./elsewhere.ts";
import { en } from "./en.ts";
import { LIBRARY } from "./library.ts";
import * as mends from "./mends.ts";
import { NEWS_MESSAGES } from "./news.ts";
import { PAST_CHATS } from "./past-chats.ts";
import { PLACE } from "./place.ts";
import { PROJECT } from "./project.ts";
import { RECORDS } from "./records.ts";
import { SHARING } from "./sharing.ts";
import { SWITCH } from "./switch.ts";
import { WAYFINDING } from "./wayfinding.ts";
import { zh } from "./zh.ts";

export const language: Language = languageOfLocale(address.language ?? navigator.language);

export const t = {
  ...WORDS[language],
  ...SHARING[language],
  ...LIBRARY[language],
  ...PLACE[language],
  ...{ en, zh }[language],
  ...mends[language],
  ...NEWS_MESSAGES[language],
  projectPage: PROJECT[language],
  projectSwitch: SWITCH[language],
  pastChats: PAST_CHATS[language],
  records: RECORDS[language],
  elsewhere: ELSEWHERE[language],
  way: WAYFINDING[language],
};
