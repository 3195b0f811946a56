import * as z from 'zod/mini';
import { RIGHTS, type Right } from '@core/contract/rights';
import { day, id, instant, maybeText } from '@core/contract/shapes';

/** One capacity in which an account can act. A session has exactly one. */
const context = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('patient'),
    id,
    patientId: id,
    deletedAt: z.nullable(instant),
    /** Set when the account acts for someone else. `id` is then that of the grant. */
    proxy: z.optional(
      z.object({
        role: z.enum(['guardian', 'carer']),
        relation: z.string(),
        patientName: z.string(),
        birthDate: day,
        /** For a guardian: who granted the access, and the first day without it. */
        practiceName: maybeText,
        endsOn: z.nullable(day),
      }),
    ),
  }),
  z.object({
    kind: z.literal('staff'),
    id,
    practice: z.object({ id, practiceId: z.string(), name: z.string() }),
    role: z.string(),
    rights: z.array(z.enum(RIGHTS)),
  }),
  z.object({ kind: z.literal('operator'), id }),
  // A provider who has registered but belongs to no practice yet.
  z.object({ kind: z.literal('provider'), id }),
]);

export type Context = z.output<typeof context>;
export type StaffContext = Extract<Context, { kind: 'staff' }>;

export const claims = z.object({
  role: z.string(),
  tenantId: z.optional(z.string()),
  onboardingComplete: z.boolean(),
});

export const user = z.object({
  uid: id,
  email: z.string(),
  displayName: z.string(),
  photoURL: maybeText,
});

export const session = z.object({
  sessionId: id,
  user,
  claims,
  context,
  otherContexts: z.array(context),
  /** Its practice requires a second factor, and opens to nothing else until one is set up. */
  owesSecondFactor: z.optional(z.boolean()),
});

export type Session = z.output<typeof session>;

export function hasRight(current: Context, right: Right): boolean {
  return current.kind === 'staff' && current.rights.includes(right);
}

export type ActingFor = NonNullable<Extract<Context, { kind: 'patient' }>['proxy']>;

/** Set while a guardian or carer acts for someone. */
export function actingFor(current: Context): ActingFor | undefined {
  return current.kind === 'patient' ? current.proxy : undefined;
}
