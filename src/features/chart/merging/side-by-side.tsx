import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { obstacleToMerge } from '@core/chart/merging/rules';
import { getBothCharts, mergeCharts, type Compared } from '@core/chart/merging/use-cases';
import { isSurelyOnePerson } from '@core/chart/patients/same-person';
import { describeGender } from '@core/people/gender';
import { fullName } from '@core/people/name';
import { formatPhone } from '@core/people/phone';
import { describeSex } from '@core/people/sex';
import { formatDate, formatDayOf } from '@core/time/format';
import { Option } from '@/components/form/choice-fields';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Table, type Column } from '@/components/ui/table';
import { errorMessage } from '@/hooks/error-message';
import { useLeave } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useRead, useUseCase } from '@/hooks/use-cases';

type Pair = [here: Compared, other: Compared];
type Fact = (chart: Compared) => string | null;

/** Where these differ, it may be two people. */
const IDENTITY: Record<string, Fact> = {
  Name: fullName,
  Born: ({ birthDate }) => formatDate(birthDate),
  Gender: describeGender,
  'Sex at birth': describeSex,
  Email: ({ email }) => email,
  Phone: ({ phone }) => phone && formatPhone(phone),
};

const STANDING: Record<string, Fact> = {
  Login: ({ hasLogin }) => (hasLogin ? 'Yes' : 'No'),
  'Preferred name': ({ preferredName }) => preferredName,
  Tags: ({ tags }) => tags.join(', ') || null,
  'Patient since': ({ addedAt }) => formatDayOf(addedAt),
};

function Comparison({ pair }: { pair: Pair }): ReactNode {
  const sorts = new Set(pair.flatMap(({ entries }) => entries.map(({ what }) => what)));
  const counts = [...sorts].map((sort): [string, Fact] => [
    sort,
    ({ entries }) => String(entries.find(({ what }) => what === sort)?.count ?? 0),
  ]);
  const rows = [...Object.entries({ ...IDENTITY, ...STANDING }), ...counts].map(
    ([label, fact]) => ({
      label,
      values: pair.map(fact),
    }),
  );
  type Row = (typeof rows)[number];
  const differs = ({ label, values: [a, b] }: Row): boolean =>
    label in IDENTITY && Boolean(a && b) && a !== b;
  const columns: Column<Row>[] = [
    {
      header: 'Detail',
      cell: (row) => (
        <span className="flex flex-wrap gap-x-2 text-muted">
          {row.label} {differs(row) && <Badge tone="warning">Differs</Badge>}
        </span>
      ),
    },
    ...['This chart', 'The other chart'].map((header, at) => ({
      header,
      className: 'wrap-anywhere',
      cell: ({ values }: Row) => values[at] || <span className="text-muted">Not given</span>,
    })),
  ];
  return (
    <Table
      label="The two charts"
      columns={columns}
      rows={rows}
      rowKey={({ label }) => label}
      groupOf={({ label }) => (sorts.has(label) ? 'Entered by your practice' : 'The person')}
    />
  );
}

function Decision({ pair: [here, other] }: { pair: Pair }): ReactNode {
  const [run, toast, leave] = [useUseCase(mergeCharts), useToast(), useLeave()];
  const [keepsOther, setKeepsOther] = useState(other.hasLogin);
  const [isOnePerson, setOnePerson] = useState(false);
  const [kept, folded] = keepsOther ? [other, here] : [here, other];
  const obstacle = obstacleToMerge(kept, folded);
  const isSure = isSurelyOnePerson(here, other);
  const merge = useMutation({
    async mutationFn() {
      await run({ patientId: kept.patientId, body: { chartId: folded.patientId, isOnePerson } });
      toast({ type: 'success', title: 'Charts merged' });
      await leave(`/patients/${kept.patientId}`);
    },
  });
  return (
    <div className="space-y-4 border-t p-4 sm:px-6">
      <fieldset className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        <legend className="mb-1.5 font-medium">Whose name and details are kept?</legend>
        {[false, true].map((isOther) => (
          <Option
            key={String(isOther)}
            type="radio"
            name="kept"
            label={isOther ? 'The other chart’s' : 'This chart’s'}
            checked={keepsOther === isOther}
            onChange={() => setKeepsOther(isOther)}
          />
        ))}
      </fieldset>
      {obstacle ? (
        <Notice tone="warning">{obstacle}</Notice>
      ) : (
        <>
          <p>
            Everything moves to the kept chart, and nothing in it is overwritten.{' '}
            {kept.hasLogin && 'Whoever logs in to it will see what the other chart held. '}A merge
            can be undone.
          </p>
          {!isSure && (
            <Option
              type="checkbox"
              label="The given names or birth dates differ, but I have checked that this is one person"
              checked={isOnePerson}
              onChange={({ target }) => setOnePerson(target.checked)}
            />
          )}
          {merge.error && <Notice tone="error">{errorMessage(merge.error)}</Notice>}
          <Button
            busy={merge.isPending}
            disabled={!isSure && !isOnePerson}
            onClick={() => merge.mutate()}
          >
            Merge charts
          </Button>
        </>
      )}
    </div>
  );
}

export function SideBySide({ otherId }: { otherId: string }): ReactNode {
  const query = useRead(getBothCharts, [useRecord().patientId, otherId], { steady: true });
  return (
    <Loaded query={query}>
      {(pair) => (
        <Card flush title="Side by side">
          <Comparison pair={pair} />
          <Decision pair={pair} />
        </Card>
      )}
    </Loaded>
  );
}
