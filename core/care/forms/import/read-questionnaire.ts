import { LINE_LENGTH } from '@core/rules/text';
import { branchOf, FORM_LIMITS, hasPoints, isQuestion, type Definition } from '../definition';
import { findCircular } from '../flaws';
import { elementsOf, nameOf, textOf, wordsOf, type Element, type Report } from './elements';
import { variablesOf } from './formulas';
import { findAwaited, readConditions } from './read-conditions';
import { controlOf, readItem } from './read-item';
import { readScores, type Read } from './read-scores';
import { asksOfSelfHarm, withAlert } from './self-harm';

interface Omission {
  /** Null for the Questionnaire as a whole. */
  linkId: string | null;
  text: string;
  reason: string;
}

export interface Imported {
  definition: Definition;
  notCarriedOver: Omission[];
}

const HELP_CONTROLS = ['help', 'flyover', 'legal', 'prompt', 'unit', 'lower', 'upper'];
const GRID_CONTROLS = ['table', 'htable', 'atable'];

/** Those that change how a Questionnaire behaves. The rest of its own extensions only describe it. */
const BEHAVIOUR =
  /constraint|signatureRequired|library|launchContext|Population|assemble|Adaptive/i;

function isHelp(source: Element): boolean {
  const isPlain = source.type === 'display' && !source.enableWhen;
  return isPlain && HELP_CONTROLS.includes(controlOf(source) ?? '');
}

function countItems(source: Element): number {
  return elementsOf(source.item).reduce((sum, each) => sum + 1 + countItems(each), 0);
}

/** Nobody would type a code, so without these the items that wait for one could never be reached. */
function offerAwaited(all: Read[]): void {
  const sources = all.map(({ source }) => source);
  for (const { item } of all.filter(({ lacksOptions }) => lacksOptions)) {
    const options = findAwaited(item.linkId, sources);
    if (options.length > 0) Object.assign(item, { type: 'choice', options, isOpen: true });
  }
}

function addConditions(all: Read[]): void {
  const items = all.map(({ item }) => item);
  const byId = new Map(items.map((item) => [item.linkId, item]));
  const showAlways = ({ item, report }: Read, why: string): void => {
    const branch = branchOf(items, item.linkId);
    report(`${why}, so it is always shown and never required.`, branch.some(hasPoints));
    item.showWhen = undefined;
    for (const each of branch) each.isRequired = undefined;
  };
  for (const read of all.filter(({ item }) => !item.isHidden)) {
    const { item, source } = read;
    const conditions = readConditions(source, byId);
    if (!conditions) showAlways(read, 'Its condition could not be read');
    else if (conditions.length > 0) {
      item.showWhen = conditions;
      item.showsOnAny = source.enableBehavior === 'any' || undefined;
      if (conditions.length > 1 && !source.enableBehavior)
        read.report('It has several conditions and no enableBehavior, so all must be met.');
    }
  }
  const circular = findCircular(items);
  for (const read of all)
    if (circular.has(read.item.linkId)) showAlways(read, 'It depends on its own answer');
}

function addAlerts(all: Read[]): void {
  for (const read of all.filter(({ item, lacksOptions }) => asksOfSelfHarm(item, lacksOptions))) {
    const alerting = read.lacksOptions ? null : withAlert(read.item);
    if (alerting) read.item = alerting;
    else read.report('It asks about self-harm. Mark the answers that should alert a clinician.');
  }
}

function drawGrids(all: Read[]): void {
  for (const { item, source } of all) {
    if (item.type !== 'heading' || !GRID_CONTROLS.includes(controlOf(source) ?? '')) continue;
    const rows = all.flatMap((each) => (each.item.parent === item.linkId ? each.item : []));
    const columns = new Set(rows.map(({ options }) => JSON.stringify(options)));
    const arePlain = rows.every((row) => row.type === 'choice' && !row.repeats && !row.isOpen);
    if (columns.size === 1 && arePlain && !item.repeats) item.type = 'grid';
  }
}

/** A FHIR R4 Questionnaire as a form, or the reason why it cannot be one. Nothing that it names is fetched. */
export function readQuestionnaire(questionnaire: Element): Imported | { refusal: string } {
  if (countItems(questionnaire) > FORM_LIMITS.items)
    return {
      refusal: `A form can have at most ${FORM_LIMITS.items.toLocaleString('en-US')} items`,
    };
  const contained = elementsOf(questionnaire.contained);
  const title =
    wordsOf(questionnaire, 'title') ??
    textOf(elementsOf(questionnaire.code)[0]?.display) ??
    textOf(questionnaire.name) ??
    'Imported form';
  const [all, notCarriedOver, repeated]: [Read[], Omission[], string[]] = [[], [], []];
  let isUnscored = false;

  const reporter =
    (linkId: string | null, text: string): Report =>
    (reason, spoilsScore = false) => {
      isUnscored ||= spoilsScore;
      const outcome = spoilsScore ? ' The form gives no score until you have checked it.' : '';
      notCarriedOver.push({ linkId, text, reason: reason + outcome });
    };

  function walk(above: Element, parent: Read | null, outer: Map<string, string>): void {
    for (const source of elementsOf(above.item)) {
      const text = wordsOf(source, 'text') ?? '';
      if (parent && isHelp(source)) {
        parent.item.help = [parent.item.help, text].filter(Boolean).join('\n') || undefined;
        continue;
      }
      const written = textOf(source.linkId);
      const isTaken = all.some(({ item }) => item.linkId === written);
      if (written && isTaken && source.type !== 'display') repeated.push(written);
      const linkId = written && !isTaken ? written : `item-${all.length + 1}`;
      const report = reporter(linkId, text);
      if (!written && source.type !== 'display')
        report(`It has no linkId, and was given ${linkId}.`);
      const variables = new Map([...outer, ...variablesOf(source)]);
      const read = { ...readItem(source, linkId, contained, report), source, variables, report };
      read.item.parent = parent?.item.linkId;
      if (parent?.item.repeats && isQuestion(parent.item) && source.type !== 'display')
        report('It is asked once, and not once for each answer to the question above it.');
      all.push(read);
      walk(source, read, variables);
    }
  }

  walk(questionnaire, null, new Map(variablesOf(questionnaire)));
  if (repeated.length > 0)
    return { refusal: `Two items have the linkId “${repeated[0]}”. Give each its own` };
  const behaviour = elementsOf(questionnaire.extension).filter((each) =>
    BEHAVIOUR.test(nameOf(each)),
  );
  for (const each of [...behaviour, ...elementsOf(questionnaire.modifierExtension)])
    reporter(null, title)(`The extension “${nameOf(each)}” is not supported.`);
  readScores(all);
  offerAwaited(all);
  addConditions(all);
  drawGrids(all);
  addAlerts(all);

  const definition = {
    title: title.slice(0, LINE_LENGTH).replace(/\p{Cs}/u, ''),
    credit: textOf(questionnaire.copyright),
    source: textOf(questionnaire.url),
    items: all.map(({ item }) => item),
    isUnscored: isUnscored || undefined,
  };
  return { definition, notCarriedOver };
}
