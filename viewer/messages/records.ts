const en = {};

const zh: typeof en = {};

export const RECORDS = { en, zh };
