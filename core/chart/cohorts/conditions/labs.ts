import { markerOf } from '@core/record/labs/catalogue/markers';
import { conversionOf, convert } from '@core/record/labs/catalogue/scale';
import { monthsBefore } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import type { CriterionOf } from '../criteria';
import { answerOf, MAYBE, NO, YES, type Answer } from '../roster/answers';
import type { Amount, Profile } from '../roster/profile';
import { onRecord, type Condition, type Fact, type Moment } from './condition';

function latestOf(marker: string): Fact {
  function describe({ results, withheld }: Profile): string {
    const latest = results.get(marker);
    const said = latest ? [`${latest.written}, ${formatDate(latest.date)}`] : [];
    if (withheld.includes('labs')) said.push('Other results are withheld');
    return said.join('; ') || 'None';
  }
  return { heading: `Latest ${markerOf(marker)?.name}`, of: describe };
}

/** The limit in the unit of a result. Null where it does not convert. */
function limitsOf(asked: CriterionOf<'lab-value'>): (unit: Amount['unit']) => number | null {
  const scale = markerOf(asked.marker)?.scale;
  const limits = new Map<Amount['unit'], number | null>();
  return (unit) => {
    if (!limits.has(unit)) {
      const conversion = scale && unit !== undefined && conversionOf(scale, asked.unit, unit);
      limits.set(unit, conversion ? convert(asked.value, conversion) : null);
    }
    return limits.get(unit) ?? null;
  };
}

export function labValueCondition(asked: CriterionOf<'lab-value'>): Condition {
  const limitIn = limitsOf(asked);
  const [beyond, sign] = asked.side === 'above' ? ['>', 1] : ['<', -1];

  /** `<0.5` is not above 4, and `<10` may or may not be. */
  function isBeyond({ number, comparator, unit }: Amount): Answer {
    const limit = limitIn(unit);
    if (number === null || limit === null) return MAYBE;
    const excess = sign * (number - limit);
    if (comparator === null) return answerOf(excess > 0);
    if (comparator === beyond) return excess >= 0 ? YES : MAYBE;
    if (comparator.startsWith(beyond)) return excess > 0 ? YES : MAYBE;
    return excess <= 0 ? NO : MAYBE;
  }
  return {
    ...onRecord('labs', true, (roster) =>
      roster.resultsOf(asked.marker).amounts.ask(roster.seats, isBeyond),
    ),
    fact: latestOf(asked.marker),
  };
}

export function labAgeCondition(
  { marker, has, months }: CriterionOf<'lab-age'>,
  { today }: Moment,
): Condition {
  const since = monthsBefore(today, months);
  return {
    ...onRecord('labs', has, (roster) =>
      roster.resultsOf(marker).dates.ask(roster.seats, (date) => answerOf(date >= since)),
    ),
    fact: latestOf(marker),
  };
}
