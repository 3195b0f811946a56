import { useMutation } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { previewPatientList } from '@core/chart/patients/import-use-cases';
import { LIMITS, megabytes } from '@core/limits';
import { codesOf } from '@core/rules/choice';
import { DATE_ORDERS, type DateOrder } from '@core/time/written-date';
import { Option } from '@/components/form/choice-fields';
import { DropZone } from '@/components/ui/drop-zone';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { PanelSpinner } from '@/components/ui/spinner';
import { errorMessage } from '@/hooks/error-message';
import { useToday } from '@/hooks/today';
import { useUseCase } from '@/hooks/use-cases';
import { ListPreview } from './list-preview';

function DateOrderQuestion({
  example,
  onChoose,
}: {
  example: string;
  onChoose: (order: DateOrder) => void;
}): ReactNode {
  const name = useId();
  return (
    <div className="card p-4 sm:px-6">
      <fieldset className="flex flex-wrap gap-2">
        <legend className="mb-2 font-medium">Which comes first in a date such as {example}?</legend>
        {codesOf(DATE_ORDERS).map((code) => (
          <Option
            key={code}
            type="radio"
            name={name}
            label={DATE_ORDERS[code]}
            onChange={() => onChoose(code)}
          />
        ))}
      </fieldset>
    </div>
  );
}

interface Choice {
  file: File;
  dateOrder?: DateOrder;
  /** Kept from the first reading, so that the question stays in place while its answer is applied. */
  ambiguousDate?: string;
}

export function ImportPatientsPage(): ReactNode {
  const [preview, today] = [useUseCase(previewPatientList), useToday()];
  const {
    data,
    error,
    variables: choice,
    isPending,
    mutate: read,
    reset,
  } = useMutation({
    async mutationFn({ file, dateOrder }: Choice) {
      if (file.size > LIMITS.bulkBytes)
        throw new Error(`This file is over the limit of ${megabytes(LIMITS.bulkBytes)}.`);
      return preview({ bytes: new Uint8Array(await file.arrayBuffer()), today, dateOrder });
    },
  });
  const ambiguousDate = error ? undefined : (choice?.ambiguousDate ?? data?.ambiguousDate);

  return (
    <Page
      title="Import patients"
      description="You check what was read before anyone is added."
      back={{ to: '/patients', label: 'Patients' }}
    >
      {error && (
        <Notice tone="error" title={`${choice.file.name} could not be read`}>
          {errorMessage(error)}
        </Notice>
      )}
      {choice && ambiguousDate && (
        <DateOrderQuestion
          example={ambiguousDate}
          onChoose={(dateOrder) => read({ ...choice, dateOrder, ambiguousDate })}
        />
      )}
      {isPending && <PanelSpinner />}
      {data && <ListPreview preview={data} onCancel={reset} />}
      {!data && !isPending && (
        <DropZone title="Choose or drop a CSV file" onFile={(file) => read({ file })}>
          It needs the columns First name, Last name and Date of birth, and may have Middle name,
          Gender, Sex at birth, Email and Phone. Up to {LIMITS.bulkRows.toLocaleString('en-US')}{' '}
          rows.
        </DropZone>
      )}
    </Page>
  );
}
