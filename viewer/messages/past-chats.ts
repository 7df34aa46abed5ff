const en = {};

const zh: typeof en = {};

export const PAST_CHATS = { en, zh };
