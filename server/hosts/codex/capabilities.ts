/** Declaring this makes Codex name the workspace in every call. */
export const WORKSPACE_META = "codex/sandbox-state-meta";
