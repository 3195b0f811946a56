import type { Part } from '@core/contract/parts';
import type { Findings } from './findings';
import { SAMPLING } from './measures';
import type { Design } from './trial';

function undecided(found: Findings, missing: string): Findings {
  const isEarly = found.verdict === 'too-early';
  return {
    ...found,
    verdict: isEarly ? 'too-early' : 'cannot-tell',
    missing: [...(found.withheld ? found.missing : []), missing],
    notTaken: null,
    lacksFollowUp: false,
    withheld: true,
  };
}

function withoutMeasure(found: Findings): Findings {
  if (found.counts === null) return found;
  return {
    ...undecided(found, 'The patient withholds the data that this trial measures.'),
    change: null,
    levels: { before: null, after: null, latest: null },
    counts: null,
    readings: [],
    earlierReadingOn: null,
    caveats: found.caveats.filter(({ from }) => from !== 'measure'),
  };
}

const UNCHECKED = 'The patient withholds their medications, so other treatments were not checked.';
const UNKNOWN = 'The patient withholds their medications, so whether this was taken is not known.';

function withoutMedications(found: Findings, { medicationId }: Design): Findings {
  const isNeeded = (medicationId ?? found.medication) !== null && !found.missing.includes(UNKNOWN);
  return {
    ...(isNeeded ? undecided(found, UNKNOWN) : found),
    doses: [],
    medication: null,
    caveats: [
      ...found.caveats.filter(({ from }) => from !== 'medications'),
      { from: 'medications', text: UNCHECKED },
    ],
  };
}

/** Takes out what was read from a withheld part, even from what a closed trial has kept. */
export function withhold(found: Findings, design: Design, parts: readonly Part[]): Findings {
  const { part } = SAMPLING[design.measure.kind];
  const rest = part && parts.includes(part) ? withoutMeasure(found) : found;
  return parts.includes('medication-statements') ? withoutMedications(rest, design) : rest;
}
