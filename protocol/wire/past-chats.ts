export const PAST_CHAT_ROUTES = {} as const;
