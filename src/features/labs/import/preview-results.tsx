import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ImportEffects } from '@core/contract/lab-versions';
import type { PlannedResult } from '@core/imports/plan';
import { resultForm, withUnitApart, type WrittenResult } from '@core/labs/result';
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
import { RowEffect } from './import-effects';

const PAGE_SIZE = 100;

/** Null leaves the result out. */
type Correct = (result: PlannedResult, typed: WrittenResult | null) => void;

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
  function finish(typed: WrittenResult | null): void {
    onCorrect(result, typed);
    onClose();
  }
  return (
    <Dialog wide title={`Correct ${result.name}`} onClose={onClose}>
      <Form form={form} onSubmit={async (values) => finish(withUnitApart(values))}>
        <ResultFields control={form.control} read={result} />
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
  effects,
  onCorrect,
}: {
  fileName: string;
  results: PlannedResult[];
  /** In the order of `results`, once the server has said. */
  effects: ImportEffects['rows'] | undefined;
  onCorrect: Correct;
}): ReactNode {
  const [editing, setEditing] = useState<PlannedResult | null>(null);
  const effectOf = new Map(results.map((result, index) => [result, effects?.[index]]));
  const columns: Column<PlannedResult>[] = [
    {
      header: 'Test',
      className: 'wrap-anywhere',
      cell: (result) => (
        <>
          {result.name}{' '}
          {result.status === 'preliminary' && <Badge tone="warning">Preliminary</Badge>}{' '}
          {result.asRead && <Badge>Changed by you</Badge>}
          <p className="text-xs text-muted">
            {[formatDate(result.date), result.specimen].filter(Boolean).join(' · ')}
          </p>
          <RowEffect read={result} effect={effectOf.get(result)} />
        </>
      ),
    },
    ...resultColumns<PlannedResult>((result) => effectOf.get(result)?.correctedTo ?? result),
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
