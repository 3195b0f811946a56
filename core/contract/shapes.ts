import * as z from 'zod/mini';

export const id = z.uuid('Enter a valid id');
export const instant = z.string().check(z.meta({ format: 'date-time' }));
export const day = z.string().check(z.meta({ format: 'date' }));
export const maybeText = z.nullable(z.string());

export const done = z.object({ success: z.literal(true), message: z.optional(z.string()) });
export const DONE = { success: true } as const;

export const errorBody = z.object({
  errorCode: z.string(),
  statusCode: z.number(),
  message: z.string(),
  messages: z.array(z.string()),
  fields: z.optional(z.record(z.string(), z.string())),
});

export type ErrorBody = z.output<typeof errorBody>;

/** Who wrote something clinical: the patient, or a member of the named practice. */
export const author = z.object({
  name: z.string(),
  source: z.enum(['patient', 'practice']),
  practiceName: maybeText,
});

export type Author = z.output<typeof author>;

/** The caller's own id for a new row. A second call with it adds nothing, and answers as the first. */
export const repeatable = { id: z.optional(id) };
