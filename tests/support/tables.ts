import { createFileDecoder } from '@adapters/files/file-decoder';
import type { Answers } from '@core/chart/move-in/run';
import { isSettled } from '@core/chart/move-in/run';
import type { SourceKey } from '@core/chart/move-in/sources';
import { LAYOUTS } from '@core/chart/move-in/tables/layouts';
import { patientsTable } from '@core/chart/move-in/tables/patients';
import { readTable } from '@core/chart/move-in/tables/read-table';
import type { TableKind } from '@core/chart/move-in/tables/table-kind';
import { BadRow } from '@core/chart/patients/list-cells';
import { inMemory } from '@core/files/in-memory';
import type { DateOrder } from '@core/time/written-date';

export const TODAY = '2026-03-16';

/** A table as an import reads it. While a question is open, no row is. */
export async function readRows<Field extends string, Value>(
  source: SourceKey,
  kind: TableKind<Field, Value>,
  content: string | Uint8Array,
  answers: Partial<Answers> = {},
) {
  const { reading, rows } = await readTable(kind, {
    file: inMemory('table', Buffer.from(content)),
    decoder: createFileDecoder(),
    answers: { columns: {}, choices: {}, ...answers },
    layouts: LAYOUTS[source] ?? [],
  });
  const good: (Value & { row: number })[] = [];
  const badRows: { row: number; reason: string }[] = [];
  for await (const { number: row, value } of isSettled(reading) ? rows() : [])
    if (value instanceof BadRow) badRows.push({ row, reason: value.message });
    else good.push({ ...value, row });
  const open = reading.questions.filter(({ answer }) => answer === null).map(({ text }) => text);
  return { ...reading, open, good, badRows };
}

export async function readPatientList(content: string | Uint8Array, order?: DateOrder) {
  const choices = order && { 'order:birthDate': order };
  const list = await readRows('patients', patientsTable(TODAY), content, choices && { choices });
  return {
    ...list,
    patients: list.good.map(({ person, row }) => ({ ...person, row })),
    remarks: list.good.flatMap(({ remarks, row }) => remarks.map((reason) => ({ row, reason }))),
  };
}
