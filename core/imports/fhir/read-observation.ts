import { assessResult } from '../../labs/flag';
import type { ResultStatus } from '../../labs/result-status';
import type { ReadResult, Skip } from '../preview';
import { otherKindOf } from './category';
import { readCollection } from './collection';
import { codesOf, loincOf, wordsFor, type Concept } from './datatypes';
import { readValue } from './finding-value';
import { readLabFlag } from './interpretation';
import { generationsOf, inherit, type Node } from './lineage';
import { writeReferenceRange } from './reference-range';
import { typeReferredTo } from './references';
import type { Finding, Observation } from './resources';

type Measured = Omit<ReadResult, 'subject' | 'status' | keyof ReturnType<typeof readCollection>>;

export const NOT_LAB_RESULTS = 'not lab results';

const STATUSES = new Map<string | undefined, ResultStatus>([
  ['registered', 'preliminary'],
  ['preliminary', 'preliminary'],
  ['final', 'final'],
  ['amended', 'corrected'],
  ['corrected', 'corrected'],
]);

const WITHDRAWALS = new Map<string | undefined, string>([
  ['cancelled', 'cancelled'],
  ['canceled', 'cancelled'],
  ['entered-in-error', 'withdrawn as entered in error'],
]);

const NOT_PATIENTS = new Set<string | undefined>(['Group', 'Device', 'Location']);

function nameOf(code: Concept | undefined): string | undefined {
  return wordsFor(code) ?? codesOf([code])[0];
}

function withdrawalOf({ context }: Node): string | undefined {
  return WITHDRAWALS.get(context.status?.toLowerCase());
}

function reasonToSkip(
  node: Node,
  observation: Observation,
  generations: Node[][],
): string | undefined {
  // A result reissued on a new report stands, even though its first report was withdrawn.
  const withdrawn = generations.find((nodes) => nodes.every(withdrawalOf))?.[0];
  if (withdrawn) {
    return withdrawn === node
      ? withdrawalOf(node)
      : `its report or panel was ${withdrawalOf(withdrawn)}`;
  }
  const { subject, focus } = observation;
  const isOfSomeoneElse = focus.some((each) => typeReferredTo(node.entry, each) !== 'Specimen');
  if (isOfSomeoneElse || (subject && NOT_PATIENTS.has(typeReferredTo(node.entry, subject)))) {
    return 'about someone or something other than the patient';
  }
  return undefined;
}

function readFinding(finding: Finding, name: string | undefined): Measured | Skip {
  const where = name ?? 'Unnamed test';
  const reading = readValue(finding);
  if ('reason' in reading) return { where, reason: reading.reason, count: 1 };
  if (name === undefined)
    return { where, reason: 'the file does not say what was tested', count: 1 };
  const written = {
    value: reading.value,
    unit: reading.unit?.text ?? null,
    referenceRange: writeReferenceRange(finding.referenceRange, reading.unit),
    labFlag: readLabFlag(finding.interpretation),
  };
  const { outOfRange: _, ...derived } = assessResult(written);
  return { name, loinc: loincOf(finding.code) ?? null, ...written, ...derived };
}

/** Without a code of its own, a component such as "Result" means nothing apart from its parent. */
function componentName(component: Finding, parent: string | undefined): string | undefined {
  const name = nameOf(component.code);
  return name && parent && name !== parent && !loincOf(component.code)
    ? `${parent}: ${name}`
    : name;
}

function readFindings(observation: Observation): (Measured | Skip)[] {
  const name = nameOf(observation.code);
  const own = readFinding(observation, name);
  const { component: components, hasMember, interpretation } = observation;
  const isGroup = 'reason' in own && components.length + hasMember.length > 0;
  // A group's flag can be given to a part only when there is just one.
  const shared = isGroup && components.length === 1 ? interpretation : [];
  const parts = components.map((component) =>
    readFinding(
      { ...component, interpretation: [...component.interpretation, ...shared] },
      componentName(component, name),
    ),
  );
  if (!isGroup) return [own, ...parts];
  if (shared.length > 0 || (readLabFlag(interpretation) ?? 'normal') === 'normal') return parts;
  const reason = 'the lab flagged this group as a whole; only the flags of single results are kept';
  return [...parts, { where: own.where, reason, count: 1 }];
}

/** The results in one observation and its components, and what was left out of them. */
export function readObservation(node: Node, observation: Observation): (ReadResult | Skip)[] {
  const generations = generationsOf(node);
  const kind = otherKindOf(generations);
  if (kind) return [{ where: kind, reason: NOT_LAB_RESULTS, count: 1 }];

  // A reader may not ignore a modifier that it does not know (R4 Extensibility).
  const isModified = [observation, ...observation.component].some(
    ({ modifierExtension }) => modifierExtension.length > 0,
  );
  const reason = isModified
    ? 'has an extension that may change its meaning'
    : reasonToSkip(node, observation, generations);
  if (reason) return [{ where: nameOf(observation.code) ?? 'Unnamed test', reason, count: 1 }];

  const subject = inherit(generations, (each) => each.subject?.id) ?? null;
  const status = STATUSES.get(observation.status?.toLowerCase()) ?? null;
  const collection = readCollection(generations);
  return readFindings(observation).map((found) =>
    'reason' in found ? found : { subject, ...found, ...collection, status },
  );
}
