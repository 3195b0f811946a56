import { VERDICTS } from '@core/care/trials/trial';
import { markerOf } from '@core/record/labs/catalogue/markers';
import { countOf } from '@core/time/format';
import type { Criterion } from './criteria';

function lately(months: number): string {
  const [count, unit] = months % 12 === 0 ? [months / 12, 'year'] : [months, 'month'];
  return `in the last ${count === 1 ? unit : countOf(count, unit)}`;
}

export function describeCriterion(asked: Criterion): string {
  const test = 'marker' in asked ? markerOf(asked.marker)?.name : '';
  switch (asked.kind) {
    case 'medication':
      return `${asked.has ? 'On' : 'Not on'} ${asked.name}`;
    case 'problem':
      return `${asked.has ? 'Has' : 'Does not have'} ${asked.name}`;
    case 'lab-value':
      return `Latest ${test} ${asked.side} ${asked.value} ${asked.unit}`.trim();
    case 'lab-age':
      return `${asked.has ? '' : 'No '}${test} result ${lately(asked.months)}`;
    case 'trial':
      return `Trial verdict: ${VERDICTS[asked.verdict]}`;
    case 'age':
      if (asked.from === null) return `Aged ${asked.to} or under`;
      return `Aged ${asked.from} ${asked.to === null ? 'or over' : `to ${asked.to}`}`;
    case 'last-visit':
      return `${asked.has ? 'Seen' : 'Not seen'} ${lately(asked.months)}`;
    case 'next-visit':
      return asked.has ? 'Has a next visit' : 'Nothing booked';
  }
}
