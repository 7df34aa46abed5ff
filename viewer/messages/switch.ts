const en = {};

const zh: typeof en = {};

export const SWITCH = { en, zh };
