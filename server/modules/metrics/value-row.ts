import { createHash } from 'node:crypto';
import { METRICS } from '@core/metrics/catalogue';
import type { CheckedValue } from '@core/metrics/metric-value';
import { coveredDay, coversWholeDay, dayOf } from '@core/metrics/stamp';
import type { ZoneClock } from '@core/metrics/zone-clock';
import { utcDateOf } from '@core/time/calendar-date';
import type { metricValues } from '../../db/schema/metrics';
import type { Authorship } from '../record/authorship';

export type ValueRow = typeof metricValues.$inferSelect;

type Reading = Omit<
  ValueRow,
  keyof Authorship | 'id' | 'patientId' | 'importId' | 'createdAt' | 'enteredInErrorAt'
>;

/** Stored values are matched by this, so what goes into it can never change. */
function fingerprintOf(checked: CheckedValue, start: number, end: number): string {
  const { metric, source, device, value, diastolic, offScale } = checked;
  // Rounded, so that a weight is the same whether it came in pounds or was converted first.
  const numbers = [value, diastolic].map((number) => number?.toPrecision(7));
  return createHash('sha256')
    .update(
      JSON.stringify([
        metric,
        source,
        device,
        start,
        end,
        checked.start.hasTime,
        ...numbers,
        offScale,
      ]),
    )
    .digest('hex')
    .slice(0, 32);
}

/** Places a value on the patient's calendar. */
export function toReading(checked: CheckedValue, momentOf: ZoneClock): Reading {
  const { metric, source, device, value, diastolic, offScale } = checked;
  const [start, end] = [momentOf(checked.start), momentOf(checked.end)];
  const isInstantKnown = checked.start.offset !== null;
  const isWholeDay = !checked.start.hasTime || coversWholeDay(end.instant - start.instant);

  function day(): string {
    if (!checked.start.hasTime) return utcDateOf(new Date(start.clock));
    return (isWholeDay ? coveredDay : dayOf)(metric, start.clock, end.clock);
  }

  return {
    metric,
    source,
    device,
    value,
    diastolic,
    offScale,
    counted: METRICS[metric].kind === 'amount' ? value : null,
    day: checked.day ?? day(),
    localStart: isWholeDay ? null : new Date(start.clock).toISOString().slice(0, -1),
    startedAt: new Date(start.instant),
    endedAt: new Date(Math.max(start.instant, end.instant)),
    isInstantKnown,
    // Never from the patient's zone, which may change between two imports of one file.
    fingerprint: isInstantKnown
      ? fingerprintOf(checked, start.instant, end.instant)
      : fingerprintOf(checked, start.clock, end.clock),
  };
}
