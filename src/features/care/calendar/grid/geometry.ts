import type { Span } from '@core/care/calendar/availability';
import { minutesOf, toMinutes } from '@core/time/wall-clock';

/** Visits are placed and moved in steps of this many minutes. */
export const STEP = 15;

/** One step is 24px, the least that WCAG 2.2 allows a target. */
export const PIXELS_PER_MINUTE = 24 / STEP;

export function extentOf(span: Span): { top: number; height: number } {
  return {
    top: toMinutes(span.startTime) * PIXELS_PER_MINUTE,
    height: minutesOf(span) * PIXELS_PER_MINUTE,
  };
}

/** Each column is as wide as it has lanes. `from` and `share` are fractions of the column. */
export function across(
  widths: number[],
  column: number,
  from = 0,
  share = 1,
): { left: string; width: string } {
  const [before, own, total] = [sumOf(widths.slice(0, column)), widths[column] ?? 0, sumOf(widths)];
  return {
    left: `${((before + from * own) / total) * 100}%`,
    width: `${((share * own) / total) * 100}%`,
  };
}

export function sumOf(widths: number[]): number {
  return widths.reduce((sum, width) => sum + width, 0);
}

/** The column at a fraction of the grid's width. */
export function columnAt(widths: number[], fraction: number): number {
  return widths.filter(
    (_, column) => sumOf(widths.slice(0, column + 1)) <= fraction * sumOf(widths),
  ).length;
}
