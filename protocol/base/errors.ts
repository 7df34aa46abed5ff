import * as z from "zod";

export const ERROR_STATUS = {
  bad_request: 400,
  no_workspace: 400,
  forbidden: 403,
  not_found: 404,
  no_canvas: 404,
  method_not_allowed: 405,
  not_recording: 409,
  outdated: 409,
  too_large: 413,
  damaged_file: 422,
  too_new: 422,
  internal: 500,
  storage_failed: 500,
  busy: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** What is wrong with a file, for a page to word in its own language. */
const fileCauseSchema = z.object({
  kind: z.enum([
    "not_json",
    "not_utf8",
    "wrong_shape",
    "unreadable",
    "misnamed",
    "too_new",
    "too_large",
    "unwritable",
    "locked",
  ]),
  path: z.string(),
  detail: z.string().optional().describe("The system's error code, or the field at fault."),
});

export const failureSchema = z.object({
  code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
  message: z.string(),
  cause: fileCauseSchema.optional(),
});

export const errorBodySchema = z.object({ error: failureSchema });

export type FileCause = z.infer<typeof fileCauseSchema>;
export type Failure = z.infer<typeof failureSchema>;

/** A failure whose message tells a user or a model the cause and the fix. */
export class CanvasError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    override readonly cause?: FileCause,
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
