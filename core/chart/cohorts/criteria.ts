import * as z from 'zod/mini';
import { VERDICTS } from '@core/care/trials/trial';
import type { Right } from '@core/contract/rights';
import { conversionOf } from '@core/record/labs/catalogue/scale';
import { markerOf } from '@core/record/labs/catalogue/markers';
import { oneOf } from '@core/rules/choice';
import { requiredLine } from '@core/rules/text';

export const CRITERION_KINDS = {
  medication: 'Medication',
  problem: 'Problem',
  'lab-value': 'Latest lab value',
  'lab-age': 'Date of the latest lab result',
  trial: 'Trial verdict',
  age: 'Age',
  'last-visit': 'Last visit',
  'next-visit': 'Next visit',
} as const;

export type CriterionKind = keyof typeof CRITERION_KINDS;

export const RIGHT_TO_ASK: Record<CriterionKind, Right> = {
  medication: 'view-charts',
  problem: 'view-charts',
  'lab-value': 'view-charts',
  'lab-age': 'view-charts',
  trial: 'view-charts',
  age: 'view-patients',
  'last-visit': 'view-appointments',
  'next-visit': 'view-appointments',
};

export const SIDES = { above: 'Above', below: 'Below' } as const;

export const [MOST_GROUPS, MOST_ALTERNATIVES] = [8, 4];

function whole(least: number, most: number): z.ZodMiniNumber<number> {
  const message = `Enter a whole number from ${least} to ${most}`;
  return z.int(message).check(z.gte(least, message), z.lte(most, message));
}

function words(message: string): z.ZodMiniString<string> {
  return requiredLine(message).check(z.refine((text) => /[\p{L}\d]/u.test(text), message));
}

const CHOOSE_TEST = 'Choose a test from the list';
const marker = z.string(CHOOSE_TEST).check(z.refine((key) => markerOf(key) !== null, CHOOSE_TEST));
const months = whole(1, 240);
/** False asks for the opposite: those who are not on it, or have had none. */
const has = z.boolean('Enter true or false');

export const criterion = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({
      kind: z.literal('medication'),
      has,
      name: words('Enter an ingredient, a brand or a class'),
    }),
    z.strictObject({
      kind: z.literal('problem'),
      has,
      name: words('Enter a problem or an ICD-10-CM code'),
    }),
    z
      .strictObject({
        kind: z.literal('lab-value'),
        marker,
        side: oneOf(SIDES),
        value: z.number('Enter a number').check(z.gte(-1e9, 'Too small'), z.lte(1e9, 'Too large')),
        unit: z.string('Choose a unit').check(z.maxLength(40, 'Choose a unit')),
      })
      .check(
        z.refine(
          ({ marker: key, unit }) => {
            const scale = markerOf(key)?.scale;
            return !scale || conversionOf(scale, unit, scale.us) !== null;
          },
          { path: ['unit'], error: 'Choose a unit of this test' },
        ),
      ),
    z.strictObject({ kind: z.literal('lab-age'), has, marker, months }),
    z.strictObject({ kind: z.literal('trial'), verdict: oneOf(VERDICTS) }),
    z
      .strictObject({
        kind: z.literal('age'),
        from: z.nullable(whole(0, 130)),
        to: z.nullable(whole(0, 130)),
      })
      .check(
        z.refine(({ from, to }) => from !== null || to !== null, {
          path: ['from'],
          error: 'Enter at least one age',
        }),
        z.refine(({ from, to }) => from === null || to === null || from <= to, {
          path: ['to'],
          error: 'Enter an age that is not below the first',
        }),
      ),
    z.strictObject({ kind: z.literal('last-visit'), has, months }),
    z.strictObject({ kind: z.literal('next-visit'), has }),
  ],
  `Choose one of: ${Object.keys(CRITERION_KINDS).join(', ')}`,
);

export type Criterion = z.output<typeof criterion>;

export type CriterionOf<Kind extends CriterionKind> = Extract<Criterion, { kind: Kind }>;

/** A patient is found who meets every group, and meets a group by any one of its criteria. */
export const search = z
  .array(
    z
      .array(criterion, 'Enter a list')
      .check(
        z.minLength(1, 'Give a condition'),
        z.maxLength(MOST_ALTERNATIVES, `Give at most ${MOST_ALTERNATIVES} alternatives`),
      ),
    'Enter a list',
  )
  .check(
    z.minLength(1, 'Give a condition'),
    z.maxLength(MOST_GROUPS, `Give at most ${MOST_GROUPS} conditions`),
  );

export type Search = z.output<typeof search>;

/** The first criterion that someone with these rights may not ask about. */
export function findForbidden(asked: Search, rights: readonly Right[]): Criterion | undefined {
  return asked.flat().find(({ kind }) => !rights.includes(RIGHT_TO_ASK[kind]));
}
