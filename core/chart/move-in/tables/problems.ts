import type { OfferedItem } from '@core/record/imports/preview';
import { saysNothing, toProblem } from '@core/record/imports/to-offer';
import { looksLikeCode } from '@core/record/problems/code';
import { firstDayOf, isOnset, toOnset } from '@core/record/problems/onset';
import { describeProblem, PROBLEM_STATUSES } from '@core/record/problems/problem';
import type { CalendarDate } from '@core/time/calendar-date';
import { readDate } from '@core/time/written-date';
import { skipped, toChartRow, WHO, type ChartRow } from './chart-row';
import { askWords, byHeadings, SKIP, type TableKind } from './table-kind';

const FIELDS = {
  ...WHO,
  name: {
    label: 'Problem',
    headings:
      '(?:problem|condition|diagnosis|dx)s?(?:name|description) (?:problem|condition|diagnosis|dx)s? description name title',
  },
  code: {
    label: 'ICD-10-CM code',
    headings: 'icd(?:10)?(?:cm)?(?:code)? (?:diagnosis|dx|problem)?code',
  },
  onset: {
    label: 'Onset',
    headings:
      '(?:dateof)?onset(?:date)? start(?:ed|date)? since (?:date)?diagnosed(?:on|date)? diagnosisdate',
  },
  resolvedOn: {
    label: 'Date resolved',
    headings: '(?:resolved|resolution|end|abatement)(?:date|on) dateresolved',
  },
  status: {
    label: 'Status',
    headings: '(?:problem|clinical|condition|diagnosis)?status (?:is)?active',
  },
  note: { label: 'Note', headings: 'notes? comments?' },
};

const MEANINGS = {
  active: /^(?:active|current|chronic|ongoing|acute|yes|y|true|1|)$/i,
  inactive: /^(?:inactive|(?:in )?remission|historical|history|past|no|n|false|0)$/i,
  resolved: /^(?:resolved|completed)$/i,
  skip: /^(?:entered in error|deleted|error|refuted|ruled out)$/i,
};

export function problemsTable(
  today: CalendarDate,
): TableKind<keyof typeof FIELDS, ChartRow<OfferedItem>> {
  return {
    ...byHeadings(FIELDS),
    needs: [['oldId'], ['name', 'code']],
    dates: ['onset', 'resolvedOn'],
    worded: ['status'],
    reader(surveyed) {
      const statusOf = askWords(surveyed, 'status', { ...PROBLEM_STATUSES, ...SKIP }, MEANINGS);
      // ICD-9 has E and V codes of the same shape, which mean other things.
      const isIcd9 = /icd.?9/i.test(surveyed.headingOf('code') ?? '');
      return (cells) => {
        const code = cells.takeAs('code', (text) =>
          [text.replace(/^ICD.?10(?:.?CM)?: ?/i, '')].find(
            (each) => !isIcd9 && looksLikeCode(each),
          ),
        );
        const name = cells.take('name') || code;
        if (!name || saysNothing(name, [])) throw cells.refuse('name', 'names no problem');
        const given = statusOf(cells.take('status')) ?? 'active';
        if (given === 'skip') throw skipped(cells);

        const onset = cells.takeAs('onset', (text) =>
          [readDate(text, cells.orderOf('onset')) ?? toOnset(text)].find(
            (each) => isOnset(each) && firstDayOf(each) <= today,
          ),
        );
        const resolvedOn = cells.takeAs('resolvedOn', (text) =>
          [readDate(text, cells.orderOf('resolvedOn'))].find(
            (each) => each && each <= today && each >= (onset ?? ''),
          ),
        );
        const status = resolvedOn ? 'resolved' : given;
        const item = toProblem({
          name,
          status,
          code: code ?? undefined,
          onset: onset ?? undefined,
          resolvedOn: resolvedOn ?? undefined,
          notes: cells.takeProse('note').map(({ text }) => text),
        });
        if ('reason' in item || item.kind !== 'problem')
          throw cells.refuse('name', 'is too long for the list. Enter it by hand');
        return toChartRow(cells, `${describeProblem(item.problem)}, ${status}`, item);
      };
    },
  };
}
