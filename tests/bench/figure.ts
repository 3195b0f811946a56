/** One measured number. A benchmark's module exports `run(): Promise<Figure[]>`. */
export interface Figure {
  name: string;
  value: number;
  unit?: string;
  /** The target. A figure with neither bound is only reported. */
  atLeast?: number;
  atMost?: number;
  /** What the value was worked out from. */
  detail?: string;
}

export function isMet({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

export function describeFigure(figure: Figure): string {
  const { name, value, unit, atLeast, atMost, detail } = figure;
  const bounds = [
    atLeast !== undefined && `at least ${atLeast}`,
    atMost !== undefined && `at most ${atMost}`,
  ].filter(Boolean);
  const verdict = bounds.length === 0 ? '' : isMet(figure) ? 'ok' : 'MISSED';
  const amount = [Number(value.toPrecision(4)), unit].filter((part) => part !== undefined);
  const notes = [...bounds, detail].filter(Boolean).join('; ');
  return `${verdict.padEnd(7)}${name}: ${amount.join(' ')}${notes && ` (${notes})`}`;
}

/** The value that this share of them does not exceed. NaN, which meets no target, if there are none. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}
