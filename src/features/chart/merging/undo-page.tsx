import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { ChartEntry, Merge } from '@core/chart/merging/contract';
import { getMerge, undoMerge } from '@core/chart/merging/use-cases';
import { mayBeSaved } from '@core/client/errors';
import { fullName } from '@core/people/name';
import { countOf, formatDate } from '@core/time/format';
import { Option } from '@/components/form/choice-fields';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { errorMessage } from '@/hooks/error-message';
import { useLeave } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { describeFolded, describeMerging } from './describe-merge';

const PLACES = { stay: 'This chart', leave: 'The other chart' };

type Place = keyof typeof PLACES;

interface WhoseProps {
  entry: ChartEntry;
  /** Whose each chart is. */
  names: Record<Place, string>;
  place: Place | undefined;
  onPlace: (place: Place) => void;
}

function Whose({ entry: { id, what, name, date }, names, place, onPlace }: WhoseProps): ReactNode {
  return (
    <fieldset className="grid grid-cols-2 gap-2">
      <legend className="mb-1.5 wrap-anywhere">
        <span className="font-medium">{what}</span> ·{' '}
        {[name, formatDate(date)].filter(Boolean).join(' · ')}
      </legend>
      {(['stay', 'leave'] as const).map((each) => (
        <Option
          key={each}
          type="radio"
          name={id}
          label={
            <>
              {PLACES[each]}{' '}
              <span className="block text-xs wrap-anywhere text-muted">{names[each]}</span>
            </>
          }
          checked={place === each}
          onChange={() => onPlace(each)}
        />
      ))}
    </fieldset>
  );
}

interface UndoProps {
  merge: Merge & { addedSince: ChartEntry[] };
  onRefused: () => unknown;
}

/** Nothing is placed by default, because a guess puts one person's data in another's chart. */
function Undo({ merge, onRefused }: UndoProps): ReactNode {
  const { mergeId, chart, addedSince } = merge;
  const { patientId, patient } = useRecord();
  const [run, toast, leave] = [useUseCase(undoMerge), useToast(), useLeave()];
  const [places, setPlaces] = useState<Record<string, Place>>({});
  const placed = (place: Place | undefined): string[] =>
    addedSince.map(({ id }) => id).filter((id) => places[id] === place);
  const open = placed(undefined);
  const undo = useMutation({
    async mutationFn() {
      await run({ patientId, mergeId, body: { stay: placed('stay'), leave: placed('leave') } });
      toast({ type: 'success', title: 'Merge undone' });
      await leave(`/patients/${chart.patientId}`);
    },
    // If it was undone after all there is no merge to read, and another try gets the first answer.
    onError: (error) => mayBeSaved(error) || onRefused(),
  });
  const keepRest = (): void =>
    setPlaces({ ...places, ...Object.fromEntries(open.map((id) => [id, 'stay'])) });

  return (
    <Card title={`The other chart: ${describeFolded(merge)}`} description={describeMerging(merge)}>
      <p>
        That chart opens again, and gets back all that it brought.{' '}
        {patient.status === 'active' &&
          'The login stays with this chart, and so does whatever it entered. '}
        {addedSince.length === 0
          ? 'Your practice has added nothing since, and none of its entries has changed.'
          : 'Say which chart each of these was meant for. A change to one of the other chart’s entries is undone there if you choose this chart.'}
      </p>
      {addedSince.map((entry) => (
        <Whose
          key={entry.id}
          entry={entry}
          names={{ stay: fullName(patient), leave: chart.name }}
          place={places[entry.id]}
          onPlace={(place) => setPlaces({ ...places, [entry.id]: place })}
        />
      ))}
      {undo.error && <Notice tone="error">{errorMessage(undo.error)}</Notice>}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Button busy={undo.isPending} disabled={open.length > 0} onClick={() => undo.mutate()}>
          Undo the merge
        </Button>
        {open.length > 1 && (
          <Button variant="secondary" onClick={keepRest}>
            Keep the rest in this chart
          </Button>
        )}
        {open.length > 0 && (
          <p className="text-muted">
            {countOf(open.length, 'entry is', 'entries are')} not placed yet.
          </p>
        )}
      </div>
    </Card>
  );
}

export function UndoPage(): ReactNode {
  const [{ patientId, pathTo }, { mergeId = '' }] = [useRecord(), useParams()];
  const query = useRead(getMerge, { patientId, mergeId }, { steady: true });
  return (
    <Page narrow title="Undo a merge" back={{ to: pathTo('/merge'), label: 'Merge charts' }}>
      <Loaded query={query}>
        {(merge) => <Undo merge={merge} onRefused={() => query.refetch()} />}
      </Loaded>
    </Page>
  );
}
