import type { Trial } from '@core/care/trials/contract';
import { baselineFrom } from '@core/care/trials/periods';
import type { ShownMeasure } from '@core/care/trials/shown-measure';
import { addDays, daysBetween, type CalendarDate } from '@core/time/calendar-date';

export interface Axes {
  /** A day's place, in percent of the width. `part` is how far through that day. */
  x: (date: CalendarDate, part?: number) => number;
  /** A value's place, in pixels from the top. */
  y: (value: number) => number;
  ticks: { y: number; text: string }[];
  /** The last day that is drawn. */
  end: CalendarDate;
  days: number;
}

const INSET_PX = 10;

/** The interval of the change, laid on the level before. */
export function intervalOf({ change, levels }: Trial): [low: number, high: number] | null {
  const { low = null, high = null } = change ?? {};
  if (!levels.before || low === null || high === null) return null;
  return [levels.before.value + low, levels.before.value + high];
}

function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
}

export function axesOf(trial: Trial, shown: ShownMeasure, height: number): Axes {
  const { readings, target, reviewOn, measure } = trial;
  const from = baselineFrom(trial);
  const lastRead = readings.at(-1)?.date ?? reviewOn;
  const end = lastRead > reviewOn ? lastRead : reviewOn;
  const days = daysBetween(from, addDays(end, 1));

  const isRating = measure.kind === 'check-in';
  const values = [
    ...readings.map(({ value }) => value),
    ...(intervalOf(trial) ?? []),
    ...(target.value === null ? [] : [target.value]),
    ...(isRating ? [1, 10] : []),
  ].map(shown.toNumber);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  // Or a change too small to matter would fill the picture.
  const span = Math.max(most - least, Math.abs(most) * 0.02) || 1;
  const top = (least + most + span) / 2;
  const place = (number: number): number =>
    INSET_PX + ((top - number) / span) * (height - 2 * INSET_PX);

  const step = roundStep(span / (height > 120 ? 5 : 3));
  const first = Math.ceil((top - span) / step);
  const ticks = Array.from({ length: Math.floor(top / step) - first + 1 }, (_, index) => {
    const number = (first + index) * step;
    return {
      y: place(number),
      text: number.toLocaleString('en-US', { maximumSignificantDigits: 6 }),
    };
  });
  return {
    x: (date, part = 0.5) => (100 * (daysBetween(from, date) + part)) / days,
    y: (value) => place(shown.toNumber(value)),
    ticks,
    end,
    days,
  };
}
