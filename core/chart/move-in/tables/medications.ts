import { damageTo } from '@core/chart/patients/list-cells';
import type { OfferedItem } from '@core/record/imports/preview';
import { saysNothing, toMedication } from '@core/record/imports/to-offer';
import { describeDose, isCurrent } from '@core/record/intake/medications/medication';
import { LINE_LENGTH } from '@core/rules/text';
import type { CalendarDate } from '@core/time/calendar-date';
import { readComingDate, type Cells } from './cells';
import { asTextOnly, skipped, toChartRow, WHO, type ChartRow } from './chart-row';
import { askWords, byHeadings, SKIP, type TableKind } from './table-kind';

const FIELDS = {
  ...WHO,
  name: {
    label: 'Medication',
    headings:
      '(?:medication|med|medicine|drug|rx|prescription)s?(?:name)? (?:supplement|product)(?:name)? name title description',
  },
  dose: { label: 'Dose', headings: 'dose dosage strength' },
  unit: { label: 'Unit of the dose', headings: '(?:dose|dosage|strength)?units?' },
  frequency: {
    label: 'How often, or directions',
    headings: 'sig directions instructions frequency howoften',
  },
  purpose: {
    label: 'What it is for',
    headings: 'purpose indication reason(?:fortaking)? diagnosis',
  },
  kind: { label: 'Medication or supplement', headings: '(?:medication)?(?:kind|type|category)' },
  startedOn: {
    label: 'Start date',
    headings:
      '(?:date)?(?:start|started|begin)(?:date|on|at)? (?:date)?prescribed(?:date|on)? from',
  },
  stoppedOn: {
    label: 'Stop date',
    headings:
      '(?:stop|stopped|end|ended|discontinu[a-z]*|dc)(?:date|on|at) date(?:stopped|ended|discontinued) stop end ended until',
  },
  status: {
    label: 'Status',
    headings:
      '(?:medication|med|rx|prescription|order)?status (?:is)?(?:active|current) (?:still|currently)?taking state',
  },
  ending: {
    label: 'Says that it was stopped',
    headings:
      '(?:is)?(?:discontinued|stopped|inactive) (?:stop|dc|discontinu[a-z]*)reason reason[a-z]*(?:stop|discontinu)[a-z]*',
  },
};

type Field = keyof typeof FIELDS;

const STATES = { taking: 'Still taken', stopped: 'No longer taken', ...SKIP };
const MEANINGS = {
  taking: /^(?:active|current|taking|ongoing|yes|y|true|1)$/i,
  stopped:
    /^(?:inactive|stopped|discontinued|d\/?c'?d?|completed?|expired|ended|past|historical|not taking|no longer taking|cancell?ed|no|n|false|0)$/i,
  skip: /^(?:entered in error|deleted|error)$/i,
};
const NO = /^(?:no|n|false|0|)$/i;
const SAYS_STOPPED = /\b(?:discontinued|stopped|inactive|no longer tak|not taking|d\/c)/i;

function fitting(text: string): string | null {
  return text.length <= LINE_LENGTH ? text : null;
}

/** Any cell may be the one that says so, and a stopped drug that reads as taken is the worse mistake. */
function mayBeStopped(cells: Cells<Field>): boolean {
  const texts = [
    cells.peek('name'),
    ...cells.list((field) => field === 'text').map(({ text }) => text),
  ];
  return texts.some((text) => SAYS_STOPPED.test(text));
}

export function medicationsTable(today: CalendarDate): TableKind<Field, ChartRow<OfferedItem>> {
  return {
    ...byHeadings(FIELDS),
    needs: [['oldId'], ['name']],
    dates: ['startedOn', 'stoppedOn', 'ending'],
    worded: ['status'],
    reader(surveyed) {
      const stateOf = askWords(surveyed, 'status', STATES, MEANINGS);
      return (cells) => {
        const name = cells.take('name');
        if (name === '' || saysNothing(name, [])) throw cells.refuse('name', 'names no medication');
        const state = stateOf(cells.take('status'));
        if (state === 'skip') throw skipped(cells);

        const dateIn = (field: Field) => (text: string) =>
          readComingDate(text, cells.orderOf(field), today);
        const stoppedOn =
          cells.takeAs('stoppedOn', dateIn('stoppedOn')) ?? dateIn('ending')(cells.peek('ending'));
        const isOpenEnded = /^(?:ongoing|current|present|none|)$/i.test(cells.peek('stoppedOn'));
        const hasEnded =
          state === 'stopped' || !NO.test(cells.peek('ending')) || (!stoppedOn && !isOpenEnded);
        if (isCurrent({ stoppedOn }, today)) {
          if (hasEnded)
            return asTextOnly(
              cells,
              `${name} (stopped)`,
              'It is no longer taken, and the file does not say since when',
            );
          if (state !== 'taking' && mayBeStopped(cells))
            return asTextOnly(cells, name, 'The row suggests that it was stopped');
        }
        if (NO.test(cells.peek('ending'))) cells.take('ending');

        const dose = {
          dose: cells.takeAs('dose', (text) =>
            damageTo(text) ? null : fitting(`${text} ${cells.peek('unit')}`.trim()),
          ),
          frequency: cells.takeAs('frequency', fitting),
        };
        if (dose.dose) cells.take('unit');
        const kind = /^(?:medication|supplement)s?$/i.test(cells.peek('kind'))
          ? cells.take('kind')
          : cells.peek('kind');
        const item = toMedication({
          name,
          kind: /supplement|vitamin|herb/i.test(kind || cells.headingOf('name'))
            ? 'supplement'
            : 'medication',
          ...dose,
          purpose: cells.take('purpose'),
          startedOn: cells.takeAs('startedOn', dateIn('startedOn')),
          stoppedOn,
          doses: [{ ...dose, from: null }],
        });
        if ('reason' in item)
          return asTextOnly(cells, name, `The list cannot take it (${item.reason})`);
        const summary = `${name} ${describeDose(dose)}`.trim();
        return toChartRow(
          cells,
          isCurrent({ stoppedOn }, today) ? summary : `${summary} (stopped)`,
          item,
        );
      };
    },
  };
}
