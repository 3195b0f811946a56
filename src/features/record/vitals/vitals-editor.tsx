import { useState, type ReactNode } from 'react';
import type { UnitSystem } from '@core/account/preferences/unit-systems';
import type { VitalSet } from '@core/record/vitals/contract';
import { deleteVitals, getVitals } from '@core/record/vitals/use-cases';
import { formatVital, listVitals } from '@core/record/vitals/vitals';
import { formatTime } from '@core/care/calendar/format';
import { formatDate } from '@core/time/format';
import { useTool } from '@/components/care/visit-context';
import { describeAuthor } from '@/components/clinical/describe-author';
import { WithUnits } from '@/components/clinical/with-units';
import { ConfirmButton } from '@/components/ui/confirm';
import { Loaded } from '@/components/ui/loaded';
import { Pager } from '@/components/ui/pager';
import { useRecord } from '@/hooks/record';
import { useAction, useRead } from '@/hooks/use-cases';
import { VitalFigures, WithheldVitals } from './vital-set';
import { VitalsForm } from './vitals-form';

interface SetRowProps {
  set: VitalSet;
  units: UnitSystem;
  mayWrite: boolean;
}

function SetRow({ set, units, mayWrite }: SetRowProps): ReactNode {
  const [{ patientId }, remove] = [useRecord(), useAction(deleteVitals)];
  const when = [formatDate(set.day), set.time && formatTime(set.time)].filter(Boolean).join(', ');
  const borrowed = set.height === null && set.bmi?.height;
  const question = {
    title: `Take back the vitals of ${when}?`,
    description: `These are marked as entered in error: ${listVitals(set, units)
      .map(({ name, text }) => `${name} ${text}`)
      .join(', ')}.`,
    confirmLabel: 'Take back',
    destructive: true,
    onConfirm: () => remove.mutateAsync({ patientId, metricValueId: set.id }),
  };
  return (
    <li className="flex items-start justify-between gap-2 py-2">
      <div className="min-w-0">
        <p className="text-xs text-muted">
          {when} · {describeAuthor(set.author)}
          {borrowed &&
            ` · BMI uses the height of ${formatDate(borrowed.day)} (${formatVital('height', borrowed.value, units)})`}
        </p>
        <VitalFigures set={set} units={units} />
      </div>
      {mayWrite && set.isOwn && (
        <ConfirmButton
          variant="quiet"
          size="small"
          aria-label={`Take back the vitals of ${when}`}
          question={question}
        >
          Take back
        </ConfirmButton>
      )}
    </li>
  );
}

interface VitalsEditorProps {
  /** How many sets are listed at a time. With 1, only the latest is. */
  pageSize?: number;
  onSaved?: (set: VitalSet) => void;
}

/** The form, with the latest sets below it. It needs only the open record, and fits a narrow column. */
export function VitalsEditor({ pageSize = 1, onSaved }: VitalsEditorProps): ReactNode {
  const { patientId, may } = useRecord();
  const [page, setPage] = useState(1);
  const vitals = useRead(getVitals, { patientId, page, pageSize }, { keepPrevious: true });
  return (
    <WithUnits>
      {(units) => (
        <Loaded query={vitals}>
          {(sets) => {
            const mayWrite = may('write', 'wearables') && !sets.withheld;
            return (
              <div className="space-y-4">
                {sets.withheld && <WithheldVitals />}
                {mayWrite && (
                  <VitalsForm
                    units={units}
                    lastHeight={sets.lastHeight}
                    onSaved={(set) => {
                      setPage(1);
                      onSaved?.(set);
                    }}
                  />
                )}
                {sets.total === 0 && !sets.withheld && (
                  <p className="text-muted">No vitals have been entered yet.</p>
                )}
                <ul aria-label="Saved vitals" className="divide-y border-t empty:hidden">
                  {sets.data.map((set) => (
                    <SetRow key={set.id} set={set} units={units} mayWrite={mayWrite} />
                  ))}
                </ul>
                {pageSize > 1 && <Pager of={sets} onPage={setPage} />}
              </div>
            );
          }}
        </Loaded>
      )}
    </WithUnits>
  );
}

export function VitalsTool(): ReactNode {
  return <VitalsEditor onSaved={useTool().close} />;
}
