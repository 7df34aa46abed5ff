import * as z from "zod";

// The content security policy forbids compiled validators. This must run before any schema is built.
z.config({ jitless: true });
