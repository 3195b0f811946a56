import { moveIn } from '@core/chart/move-in/contract';
import type { Answers } from '@core/chart/move-in/run';
import type { SourceKey } from '@core/chart/move-in/sources';
import { uploadImport } from '@core/chart/move-in/use-cases';
import { inMemory } from '@core/files/in-memory';
import { workOffImports } from '@server/modules/chart/move-in/work-off';
import { db, services } from './backend';
import type { Person } from './person';

type Importer = Pick<Person, 'call' | 'run'>;

/** The run and its report, once the server has done all that it has been asked. */
export async function afterWork(person: Importer, moveInId: string) {
  await workOffImports({ db, services });
  const run = await person.call(moveIn.getMoveIn, { moveInId });
  const { data: rows } = await person.call(moveIn.listMoveInRows, { moveInId, pageSize: 100 });
  return { ...run, moveInId, rows };
}

export async function aDryRun(
  person: Importer,
  source: SourceKey,
  content: string | Uint8Array,
  answers?: Partial<Answers>,
) {
  const file = inMemory(`${source}.file`, Buffer.from(content));
  const { id: moveInId } = await person.run(uploadImport, { source, file });
  if (answers) await person.call(moveIn.checkMoveIn, { moveInId, body: answers });
  return afterWork(person, moveInId);
}

export async function anImport(...given: Parameters<typeof aDryRun>) {
  const [person] = given;
  const { moveInId } = await aDryRun(...given);
  await person.call(moveIn.startMoveIn, { moveInId, body: {} });
  return afterWork(person, moveInId);
}

export async function undoImport(person: Importer, { moveInId }: { moveInId: string }) {
  await person.call(moveIn.undoMoveIn, { moveInId });
  return afterWork(person, moveInId);
}
