import type { MetricCode } from '../../../metrics/catalogue';
import { tidy } from '../../../tables/csv';
import type { WearableColumn, WearablePreview } from '../preview';

export interface WrittenValue {
  metric: MetricCode;
  /** One cell; or a blood pressure's two; or a night's stages, to be added up. */
  texts: string[];
  unit?: string;
}

/** A row's cells by meaning, still as text: the whole file settles how dates and numbers read. */
export interface WrittenRow {
  date?: string;
  start?: string;
  end?: string;
  sleepStart?: string;
  sleepEnd?: string;
  device?: string;
  person?: string;
  values: WrittenValue[];
}

/** What a file says of its owner. */
export interface Owner {
  name?: string;
  born?: string;
}

/** How the rows under one header are read. */
export interface Layout {
  format: WearablePreview['format'];
  /** Whether an app's table was recognised, and not only some of its headings. */
  isKnown: boolean;
  /** Empty where the columns are fixed. */
  columns: WearableColumn[];
  /** Rows may be shorter than the header, down to this many cells. */
  leastCells: number;
  /** `day`: its times only label days. `utc`: +0000 is UTC. `clock`: even midnight is a time. */
  times?: 'day' | 'utc' | 'clock';
  owner?: Owner;
  read(cells: string[]): WrittenRow | { owner: Owner } | { reason: string };
}

const PLAIN = /^\w[\w.:/+-]*(?: [\w.:/+-]+)*$/;

/** Nearly every cell needs no tidying, and a table can have millions. */
export function cellAt(cells: string[], index: number): string {
  const cell = cells[index] ?? '';
  return cell === '' || PLAIN.test(cell) ? cell : tidy(cell);
}
