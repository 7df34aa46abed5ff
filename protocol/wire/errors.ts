import * as z from "zod";

export const ERROR_STATUS = {
  bad_request: 400,
  no_workspace: 400,
  forbidden: 403,
  not_found: 404,
  no_canvas: 404,
  method_not_allowed: 405,
  not_recording: 409,
  too_large: 413,
  damaged_file: 422,
  too_new: 422,
  internal: 500,
  storage_failed: 500,
  busy: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export const errorBodySchema = z.object({
  error: z.object({ code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]), message: z.string() }),
});

/** A failure whose message tells a user or a model the cause and the fix. */
export class CanvasError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The first problem zod found, as `field: problem`. */
export function firstIssue({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
}

export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (!result.success) throw new CanvasError("bad_request", firstIssue(result.error));
  return result.data;
}
