import * as z from 'zod/mini';
import { VERDICTS } from '@core/care/trials/trial';
import {
  criterion,
  CRITERION_KINDS,
  SIDES,
  type Criterion,
  type CriterionKind,
} from '@core/chart/cohorts/criteria';
import { oneOf } from '@core/rules/choice';

/** A number field keeps what is no number as it was typed. */
const typedNumber = z.nullable(z.union([z.number(), z.string()]));

/** The fields of every kind, so that nothing typed is lost on trying another. */
const fields = z.object({
  kind: oneOf(CRITERION_KINDS),
  has: z.enum(['yes', 'no']),
  name: z.string(),
  marker: z.nullable(z.string()),
  side: oneOf(SIDES),
  value: z.string(),
  unit: z.nullable(z.string()),
  months: typedNumber,
  verdict: oneOf(VERDICTS),
  from: typedNumber,
  to: typedNumber,
});

export type CriterionFields = z.output<typeof fields>;

function asked(form: CriterionFields): unknown {
  const { kind, name, marker, side, months, verdict, from, to } = form;
  const has = form.has === 'yes';
  // No comma, since "1,250" has two readings.
  const value = /^\s*-?(?:\d+\.?\d*|\.\d+)\s*$/.test(form.value) ? Number(form.value) : null;
  const ofKind: Record<CriterionKind, object> = {
    medication: { has, name },
    problem: { has, name },
    'lab-value': { marker, side, value, unit: form.unit ?? '' },
    'lab-age': { has, marker, months },
    trial: { verdict },
    age: { from, to },
    'last-visit': { has, months },
    'next-visit': { has },
  };
  return { kind, ...ofKind[kind] };
}

export const criterionForm = fields.check(
  z.superRefine((form, context) => {
    for (const { path, message } of criterion.safeParse(asked(form)).error?.issues ?? [])
      context.addIssue({ code: 'custom', path, message });
  }),
);

export function toCriterion(form: CriterionFields): Criterion {
  return criterion.parse(asked(form));
}

/** A search for a date is mostly for those who are overdue. */
export function usualAnswer(kind: CriterionKind): CriterionFields['has'] {
  return kind === 'medication' || kind === 'problem' ? 'yes' : 'no';
}

export function toFields(
  start: Criterion | { kind: CriterionKind; marker?: string },
): CriterionFields {
  const blank = { name: '', marker: null, unit: null, from: null, to: null, months: 12 };
  return {
    ...blank,
    side: 'above',
    verdict: 'not-met',
    ...start,
    has: 'has' in start ? (start.has ? 'yes' : 'no') : usualAnswer(start.kind),
    value: 'value' in start ? String(start.value) : '',
  };
}
