import { resolve } from "node:path";
import { readConversation } from "../../server/cli/conversation.ts";

const read = (path) => readConversation(resolve(import.meta.dirname, "../..", path));

/** The bundled samples use every move; the fixtures are the same talks as the original's skill would sync them. */
export const SAMPLES = { en: read("plugin/samples/en.json"), zh: read("plugin/samples/zh.json") };
export const DECISION = read("test/fixtures/conversations/decision-en.json");
export const RETRO = read("test/fixtures/conversations/retro-zh.json");
