import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toReadResult } from '@core/imports/assemble';
import type { PlannedResult } from '@core/imports/plan';
import type { ReadResult } from '@core/imports/preview';
import { resultForm, withUnitApart } from '@core/labs/result';
import { countOf, formatDate } from '@core/time/format';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { useZodForm } from '@/components/form/use-zod-form';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Dialog } from '@/components/ui/dialog';
import { PagedTable } from '@/components/ui/paged-table';
import type { Column } from '@/components/ui/table';
import { resultColumns } from '../result-columns';
import { ResultFields } from '../result-fields';

const PAGE_SIZE = 100;

/** Null leaves the result out. */
type Correct = (position: number, result: ReadResult | null) => void;

function Correction({
  result,
  onCorrect,
  onClose,
}: {
  result: PlannedResult;
  onCorrect: Correct;
  onClose: () => void;
}): ReactNode {
  const form = useZodForm(resultForm, result);
  function finish(corrected: ReadResult | null): void {
    onCorrect(result.position, corrected);
    onClose();
  }
  return (
    <Dialog wide title={`Correct ${result.name}`} onClose={onClose}>
      <Form
        form={form}
        onSubmit={async (values) =>
          // A code names a test, and a time belongs to its date: neither outlives a change of those.
          finish(
            toReadResult({
              ...withUnitApart(values),
              subject: result.subject,
              loinc: values.name === result.name ? values.loinc : null,
              collectedAt: values.date === result.date ? values.collectedAt : null,
            }),
          )
        }
      >
        <ResultFields control={form.control} />
        <FormActions submit="Use this" cancel={onClose}>
          <Button variant="secondary" onClick={() => finish(null)}>
            Leave it out
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}

export function PreviewResults({
  fileName,
  results,
  onCorrect,
}: {
  fileName: string;
  results: PlannedResult[];
  onCorrect: Correct;
}): ReactNode {
  const [editing, setEditing] = useState<PlannedResult | null>(null);
  const columns: Column<PlannedResult>[] = [
    {
      header: 'Test',
      className: 'wrap-anywhere',
      cell: ({ name, date, specimen, status, isCorrected }) => (
        <>
          {name} {status === 'preliminary' && <Badge tone="warning">Preliminary</Badge>}{' '}
          {isCorrected && <Badge>Changed by you</Badge>}
          <p className="text-xs text-muted">
            {[formatDate(date), specimen].filter(Boolean).join(' · ')}
          </p>
        </>
      ),
    },
    ...resultColumns<PlannedResult>((result) => result),
    {
      header: 'Correct',
      actions: true,
      className: 'max-sm:px-0',
      cell: (result) => (
        <Button
          variant="quiet"
          size="icon"
          aria-label={`Correct ${result.name} of ${formatDate(result.date)}`}
          onClick={() => setEditing(result)}
        >
          <Pencil size={16} aria-hidden />
        </Button>
      ),
    },
  ];
  return (
    <Card
      flush
      title={`${countOf(results.length, 'result')} to save`}
      description={`From ${fileName}`}
    >
      <PagedTable
        label="Results read from the file"
        columns={columns}
        rows={results}
        pageSize={PAGE_SIZE}
      />
      {editing && (
        <Correction result={editing} onCorrect={onCorrect} onClose={() => setEditing(null)} />
      )}
    </Card>
  );
}
