import type { Candidate } from '@core/chart/move-in/contract';
import type { Answers, Reading } from '@core/chart/move-in/run';
import type { OpenFile } from '@core/ports/file-decoder';
import type { Database } from '@server/db/database';
import type { Made } from '@server/db/schema/move-in';
import type { Backend } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';

export interface Importing extends Backend {
  runId: string;
  /** Whoever asked for the work, with the rights that they have now. */
  scope: StaffScope;
  /** Read from storage as it is needed. `services.decoder` opens it as a zip archive or as text. */
  file: OpenFile;
  answers: Answers;
  /** Each change is rolled back, so none sees an earlier one. No file may be stored. */
  isDry: boolean;
}

/** What became of an item. */
export interface Result {
  outcome: 'added' | 'known' | 'left-out' | 'waiting';
  /** In place of the item's own, where it is known only once the item has been read. */
  summary?: string;
  /** Why it is left out or waits, or what of it is not saved. */
  remarks?: string[];
  /** The chart that it went to, which the audit log names. */
  chartId?: string;
  /** From `keyOf`, so that `findEarlier` finds it. */
  key?: string;
  /** What `undo` is given. */
  made?: Made[];
  /** Of a file that waits. */
  fileId?: string;
  candidates?: Candidate[];
}

/** One transaction, which also writes the item's row of the report. So it happens once or not at all. */
export type Change = (db: Database, now: Date) => Promise<Result>;

/**
 * A row or a file. A refusal or an `UnreadableFile` from either step leaves it out, with that message.
 * A lapsed subscription or full storage stops the run at it.
 */
export interface Item {
  /** Such as `Row 7`. */
  where: string;
  summary: string;
  /** Outside any transaction, and so the place to read an entry or store a file. */
  prepare(): Change | Promise<Change>;
}

export interface Opened {
  /** No item is taken until all its questions have an answer. */
  reading: Reading;
  total: number;
  /** The same each time, because after a restart those that are done are skipped by their number. */
  items(): AsyncIterable<Item> | Iterable<Item>;
}

export interface Undoing {
  db: Database;
  scope: StaffScope;
  made: Made[];
  now: Date;
}

/** One sort of file. It is listed in `all-sources.ts`, and named in core's `SOURCES`. */
export interface Source {
  /** Called for the dry run, for the import, and after each restart. It may throw `UnreadableFile`. */
  open(importing: Importing): Promise<Opened>;
  /** Takes back one item, the last first, in a transaction. Answers in sentences what it kept. */
  undo(undoing: Undoing): Promise<string[]>;
}
