import { useState, type ReactNode } from 'react';
import type { Run } from '@core/chart/move-in/contract';
import type { Answers, Question, Reading } from '@core/chart/move-in/run';
import { checkMoveIn } from '@core/chart/move-in/use-cases';
import type { Options } from '@core/rules/choice';
import { ColumnMap } from '@/components/imports/column-map';
import { Card } from '@/components/ui/card';
import { SelectFilter } from '@/components/ui/filters';
import { Notice } from '@/components/ui/notice';
import { errorMessage } from '@/hooks/error-message';
import { useAction } from '@/hooks/use-cases';

function asOptions(options: Question['options']): Options {
  return Object.fromEntries(options.map(({ code, label }) => [code, label]));
}

/** How the file was understood. Each correction begins the dry run again. */
export function ReadingCards({ run, reading }: { run: Run; reading: Reading }): ReactNode {
  const check = useAction(checkMoveIn);
  // A second correction may come before the first has been answered.
  const [sent, setSent] = useState<Answers>();
  const { columns, choices } = (check.isPending && sent) || run.answers;
  function correct(change: Partial<Answers>): void {
    const body = {
      columns: { ...columns, ...change.columns },
      choices: { ...choices, ...change.choices },
    };
    setSent(body);
    check.mutate({ moveInId: run.id, body });
  }

  return (
    <>
      {check.error && (
        <Notice tone="error" title="Your correction was not saved">
          {errorMessage(check.error)}
        </Notice>
      )}
      {reading.questions.length > 0 && (
        <Card
          title="Questions"
          description="Those that the file makes plain are answered already, and you can change them."
        >
          <div className="grid grid-cols-1 items-end gap-4 md:grid-cols-2">
            {reading.questions.map(({ id, text, options, answer }) => {
              const value = choices[id] ?? answer ?? undefined;
              return (
                <div
                  key={id}
                  className={value ? 'min-w-0' : 'min-w-0 border-l-4 border-warning pl-3'}
                >
                  <SelectFilter
                    label={text}
                    options={asOptions(options)}
                    any={value ? undefined : 'Choose…'}
                    value={value}
                    onChange={(code) => code && correct({ choices: { [id]: code } })}
                  />
                </div>
              );
            })}
          </div>
        </Card>
      )}
      <ColumnMap
        question="How each column was understood"
        columns={reading.columns.map(({ heading, example, field }, at) => ({
          at,
          heading: heading || `Column ${at + 1}`,
          example,
          role: columns[at] ?? field,
        }))}
        roles={asOptions(reading.fields)}
        unread={['omit']}
        onChoose={({ at }, field) => correct({ columns: { [at]: field } })}
      />
    </>
  );
}
