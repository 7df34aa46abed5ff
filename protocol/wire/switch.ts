export const SWITCH_ROUTES = {} as const;
