import { useMemo, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { identityConcerns } from '@core/imports/confirm';
import { planImport, type DatedResult } from '@core/imports/plan';
import type { Preview, Skip } from '@core/imports/preview';
import { importResults } from '@core/labs/use-cases';
import { LINE_LENGTH } from '@core/rules/text';
import { countOf, formatDate } from '@core/time/format';
import { Option } from '@/components/form/choice-fields';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { PagedTable } from '@/components/ui/paged-table';
import { StickyBar } from '@/components/ui/sticky-bar';
import type { Column } from '@/components/ui/table';
import { errorMessage } from '@/platform/error-message';
import { useRecord } from '@/platform/record';
import { useToast } from '@/platform/toast';
import { useAction } from '@/platform/use-cases';
import { resultColumns } from '../result-columns';
import { ImportQuestions, type ImportAnswers } from './import-questions';

const PAGE_SIZE = 100;

const COLUMNS: Column<DatedResult>[] = [
  {
    header: 'Test',
    className: 'wrap-anywhere',
    cell: ({ name, date }) => (
      <>
        {name}
        <p className="text-xs text-muted md:hidden">{formatDate(date)}</p>
      </>
    ),
  },
  ...resultColumns<DatedResult>((result) => result),
  {
    header: 'Collected',
    from: 'md',
    className: 'whitespace-nowrap',
    cell: ({ date }) => formatDate(date),
  },
];

function Results({ fileName, results }: { fileName: string; results: DatedResult[] }): ReactNode {
  return (
    <Card
      flush
      title={`${countOf(results.length, 'result')} to save`}
      description={`From ${fileName}`}
    >
      <PagedTable
        label="Results read from the file"
        columns={COLUMNS}
        rows={results}
        pageSize={PAGE_SIZE}
      />
    </Card>
  );
}

function LeftOut({ skips }: { skips: Skip[] }): ReactNode {
  if (skips.length === 0) return null;
  const total = skips.reduce((sum, { count }) => sum + count, 0);
  return (
    <details className="card px-4 sm:px-6">
      <summary className="py-3 font-medium">{countOf(total, 'entry', 'entries')} left out</summary>
      <ul className="space-y-1 pb-4">
        {skips.map(({ where, reason, count }, index) => (
          <li key={index}>
            {where}
            {count > 1 && ` (${count})`}: <span className="text-muted">{reason}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function ImportPreview({
  fileName,
  preview,
  onCancel,
}: {
  fileName: string;
  preview: Preview;
  onCancel: () => void;
}): ReactNode {
  const { patientId, patient, isOwn, pathTo } = useRecord();
  const [save, toast, navigate] = [useAction(importResults), useToast(), useNavigate()];
  const [answers, setAnswers] = useState<ImportAnswers>({});
  // Holds the warning that was accepted, so that choosing another person asks again.
  const [accepted, setAccepted] = useState('');
  const { results, leftOut } = useMemo(() => planImport(preview, answers), [preview, answers]);

  const subject = preview.subjects.find(({ id }) => id === results[0]?.subject);
  const concern = subject ? identityConcerns(subject, patient).join(' ') : '';
  const isBlocked = concern !== '' && accepted !== concern;

  async function confirm(): Promise<void> {
    const { added, repeated } = await save.mutateAsync({
      patientId,
      body: { fileName: fileName.slice(-LINE_LENGTH), format: preview.format, results },
    });
    const description =
      repeated > 0
        ? `${countOf(repeated, 'result was', 'results were')} already in the record.`
        : undefined;
    toast({
      type: added > 0 ? 'success' : 'info',
      title: added > 0 ? `${countOf(added, 'result')} saved` : 'Nothing new',
      description,
      durationMs: 5000,
    });
    await navigate(pathTo('/labs'));
  }

  return (
    <>
      <ImportQuestions preview={preview} answers={answers} onChange={setAnswers} />
      {concern && (
        <Notice tone="warning" title="This file may be someone else’s">
          <p className="mb-3">{concern}</p>
          <Option
            type="checkbox"
            label={`I have checked: these results are ${isOwn ? 'mine' : `${patient.firstName}’s`}`}
            checked={!isBlocked}
            onChange={({ target }) => setAccepted(target.checked ? concern : '')}
          />
        </Notice>
      )}
      {preview.results.length === 0 && (
        <Notice tone="warning" title={`${fileName} has no lab results`} />
      )}
      <LeftOut skips={leftOut} />
      {results.length > 0 && <Results fileName={fileName} results={results} />}
      <StickyBar>
        {save.error && (
          <div className="basis-full">
            <Notice tone="error" title="The import did not finish">
              {errorMessage(save.error)}
            </Notice>
          </div>
        )}
        <Button
          disabled={results.length === 0 || isBlocked}
          busy={save.isPending}
          onClick={() => void confirm().catch(() => undefined)}
        >
          Save {countOf(results.length, 'result')}
        </Button>
        <Button variant="secondary" onClick={onCancel}>
          Cancel
        </Button>
        {isBlocked && (
          <p className="text-xs text-muted">First confirm, above, whose results these are.</p>
        )}
      </StickyBar>
    </>
  );
}
