import type { Language } from "../../protocol/base/vocabulary.ts";
import { languageOfLocale } from "../../protocol/graph/words.ts";
import { address } from "../connection/address.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const language: Language = languageOfLocale(address.language ?? navigator.language);

export const t = { en, zh }[language];
