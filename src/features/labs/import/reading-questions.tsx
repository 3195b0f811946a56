import { useState, type ReactNode } from 'react';
import type { Preview, Question, ReadChoices } from '@core/imports/preview';
import { COLUMN_ROLES } from '@core/imports/report/columns';
import { DECIMAL_MARKS } from '@core/imports/report/decimal-mark';
import { codesOf } from '@core/rules/choice';
import { DATE_ORDERS } from '@core/time/written-date';
import { Choice } from '@/components/imports/choice';
import { SelectFilter } from '@/components/ui/filters';

interface ReadingQuestionsProps {
  preview: Preview;
  choices: ReadChoices;
  onChoose: (choices: ReadChoices) => void;
}

function Columns({
  preview: { columns, questions },
  choices,
  onChoose,
}: ReadingQuestionsProps): ReactNode {
  const isAsked = questions.some(({ id }) => id === 'columns');
  const [startsOpen] = useState(isAsked);
  const listed = columns
    .map((column, index) => ({ ...column, index }))
    .filter(({ heading, example }) => heading || example);
  if (listed.length === 0) return null;
  const ignored = listed
    .filter(({ role }) => role === 'ignored' || role === 'previous')
    .map(({ heading }) => heading || 'one with no heading');
  return (
    <details open={startsOpen} className="card px-4 sm:px-6">
      <summary className="py-3">
        <span className="font-medium">
          {isAsked ? 'Which columns hold the test and its result?' : 'Columns'}
        </span>
        {!isAsked && ignored.length > 0 && (
          <span className="text-muted"> · Not imported: {ignored.join(', ')}</span>
        )}
      </summary>
      <div className="grid grid-cols-1 gap-4 pb-4 sm:grid-cols-2 lg:grid-cols-3">
        {listed.map(({ heading, example, role, index }) => (
          <div key={index} className="min-w-0 space-y-1">
            <SelectFilter
              label={heading || `Column ${index + 1}`}
              options={COLUMN_ROLES}
              value={choices.columns?.[index] ?? role}
              onChange={(chosen) =>
                onChoose({
                  ...choices,
                  columns: {
                    ...choices.columns,
                    [index]: codesOf(COLUMN_ROLES).find((code) => code === chosen) ?? role,
                  },
                })
              }
            />
            <p className="truncate text-xs text-muted">{example && `Such as ${example}`}</p>
          </div>
        ))}
      </div>
    </details>
  );
}

/** Questions whose answers have the file read again. */
export function ReadingQuestions(props: ReadingQuestionsProps): ReactNode {
  const { preview, choices, onChoose } = props;
  const textOf = (wanted: Question['id']): string | undefined =>
    preview.questions.find(({ id }) => id === wanted)?.text;
  return (
    <>
      <Columns {...props} />
      <Choice
        question={textOf('date-order')}
        options={DATE_ORDERS}
        onChoose={(dateOrder) => onChoose({ ...choices, dateOrder })}
      />
      <Choice
        question={textOf('decimal-mark')}
        options={DECIMAL_MARKS}
        onChoose={(decimalMark) => onChoose({ ...choices, decimalMark })}
      />
    </>
  );
}
