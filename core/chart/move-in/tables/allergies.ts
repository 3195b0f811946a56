import { ALLERGY_STATES, describeAllergy, type AllergyFacts } from '@core/record/allergies/allergy';
import { entriesOf } from '@core/record/allergies/read-text';
import type { OfferedItem } from '@core/record/imports/preview';
import { toAllergy } from '@core/record/imports/to-offer';
import { LINE_LENGTH } from '@core/rules/text';
import type { CalendarDate } from '@core/time/calendar-date';
import { readComingDate } from './cells';
import { skipped, toChartRow, WHO, type ChartRow } from './chart-row';
import { askWords, byHeadings, SKIP, type TableKind } from './table-kind';

const FIELDS = {
  ...WHO,
  name: {
    label: 'Allergen',
    headings:
      '(?:allergen|allergy|allergies|substance|agent)(?:name)? allergicto drug medication name title description',
  },
  reaction: {
    label: 'Reaction',
    headings: '(?:allergy|allergic)?reactions? symptoms manifestation',
  },
  severity: { label: 'Severity', headings: '(?:allergy|reaction)?severity' },
  status: { label: 'Status', headings: '(?:allergy|clinical)?status (?:is)?active' },
  endedOn: { label: 'End date', headings: '(?:end|resolved|resolution)(?:date|on) dateresolved' },
};

const MEANINGS = {
  active: /^(?:active|current|confirmed|yes|y|true|1|)$/i,
  resolved: /^(?:resolved|inactive|outgrown|no|n|false|0)$/i,
  skip: /^(?:entered in error|deleted|error|refuted)$/i,
};

// One between two grades counts as the worse.
const GRADES: [RegExp, AllergyFacts['severity']][] = [
  [/^(?:(?:moderate.to.|very )?severe|life.threatening(?:.severity)?|fatal)$/i, 'severe'],
  [/^(?:mild.to.)?moderate$/i, 'moderate'],
  [/^mild$/i, 'mild'],
];

const NOT_KNOWN =
  /^(?:unknown|not (?:asked|known|recorded|on file|reviewed)|none (?:recorded|reported)|no information|unable to (?:assess|obtain))\.?$/i;

export function allergiesTable(
  today: CalendarDate,
): TableKind<keyof typeof FIELDS, ChartRow<OfferedItem>> {
  return {
    ...byHeadings(FIELDS),
    needs: [['oldId'], ['name']],
    dates: ['endedOn'],
    worded: ['status'],
    reader(surveyed) {
      const statusOf = askWords(surveyed, 'status', { ...ALLERGY_STATES, ...SKIP }, MEANINGS);
      return (cells) => {
        const written = cells.peek('name');
        const statements = entriesOf(written);
        const named = statements.filter(({ isDenial }) => !isDenial);
        if (named.length === 0 || NOT_KNOWN.test(written))
          throw cells.refuse('name', 'is no allergy. Only a person can record that none is known');
        // Of "NKDA; shellfish" the list gets the shellfish, and the whole is kept as text.
        const substance =
          named.length < statements.length
            ? named.map(({ text }) => text).join(', ')
            : cells.take('name');

        const given = statusOf(cells.take('status')) ?? 'active';
        if (given === 'skip') throw skipped(cells);
        const endedOn = readComingDate(cells.peek('endedOn'), cells.orderOf('endedOn'), today);
        const status = endedOn && endedOn <= today ? 'resolved' : given;
        const severity = cells.takeAs(
          'severity',
          (text) => GRADES.find(([words]) => words.test(text))?.[1],
        );
        const reaction = cells.peek('reaction');
        if (reaction.length <= LINE_LENGTH) cells.take('reaction');

        const item = toAllergy({ substance, severity, status }, [reaction]);
        if ('reason' in item || item.kind !== 'allergy')
          throw cells.refuse('name', 'is too long for the list. Enter it by hand');
        return toChartRow(
          cells,
          `${describeAllergy(item.allergy)}${status === 'resolved' ? ', resolved' : ''}`,
          item,
        );
      };
    },
  };
}
