import { UserCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatStart } from '@core/care/calendar/format';
import type { BookingMatch, MatchedPerson } from '@core/chart/matches/contract';
import { listBookingMatches, settleBookingMatch } from '@core/chart/matches/use-cases';
import { formatPhone } from '@core/people/phone';
import { formatDate } from '@core/time/format';
import { Option } from '@/components/form/choice-fields';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ConfirmButton, ConfirmDialog } from '@/components/ui/confirm';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { useAddressFilters } from '@/hooks/address-filters';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';

function factsOf({ name, birthDate, email, phone }: MatchedPerson): string[] {
  return [
    name,
    `Born ${formatDate(birthDate)}`,
    email ?? 'No email',
    phone ? formatPhone(phone) : 'No phone',
  ];
}

function Person({
  title,
  person,
  against = person,
  children,
}: {
  title: string;
  person: MatchedPerson;
  against?: MatchedPerson;
  children?: ReactNode;
}): ReactNode {
  const typed = factsOf(against);
  return (
    <div className="min-w-0 space-y-1 rounded-lg border p-3">
      <p className="text-xs font-medium text-muted">{title}</p>
      {factsOf(person).map((fact, place) => (
        <p key={place} className={place === 0 ? 'font-medium' : undefined}>
          {fact} {fact !== typed[place] && <Badge tone="warning">Differs</Badge>}
        </p>
      ))}
      {children}
    </div>
  );
}

function MergeButton({
  match: { appointmentId, booked },
  chart,
}: {
  match: BookingMatch;
  chart: BookingMatch['candidates'][number];
}): ReactNode {
  const [settle, toast] = [useAction(settleBookingMatch), useToast()];
  const [[isAsking, setAsking], [isOnePerson, setOnePerson]] = [useState(false), useState(false)];
  const [isContactChecked, setContactChecked] = useState(false);
  return (
    <>
      <Button
        size="small"
        variant={chart.isSure ? 'primary' : 'secondary'}
        className="mt-2"
        onClick={() => setAsking(true)}
      >
        Same person<span className="sr-only"> as {chart.name}</span>
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Merge into the chart of ${chart.name}?`}
          description={`The visit and any forms move to that chart. Someone who may edit charts can undo it.${booked.email === chart.email ? '' : ' The email addresses are not the same, and anyone can type a name, so check with the patient first.'}`}
          confirmLabel="Merge"
          onConfirm={async () => {
            await settle.mutateAsync({
              appointmentId,
              body: { chartId: chart.patientId, isOnePerson, isContactChecked },
            });
            toast({ type: 'success', title: 'Charts merged' });
          }}
          onClose={() => setAsking(false)}
        >
          {!chart.isSure && (
            <Option
              type="checkbox"
              checked={isOnePerson}
              onChange={({ target }) => setOnePerson(target.checked)}
              label="The given names or birth dates differ. I have checked that this is not a twin or another relative."
            />
          )}
          {booked.email !== chart.email && (
            <Option
              type="checkbox"
              checked={isContactChecked}
              onChange={({ target }) => setContactChecked(target.checked)}
              label="I have checked who booked. Add their email, phone and any parent’s name, where the chart lacks them."
            />
          )}
        </ConfirmDialog>
      )}
    </>
  );
}

function MatchCard({ match }: { match: BookingMatch }): ReactNode {
  const { appointmentId, visit, booked, candidates } = match;
  const when = visit ? `Booked for ${formatStart(visit.date, visit.startTime)}` : undefined;
  const settle = useAction(settleBookingMatch);
  return (
    <Card title={booked.name} detail={when} description={when}>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        <Person title="Typed on the booking page" person={booked}>
          <ConfirmButton
            size="small"
            className="mt-2"
            question={{
              title: `Keep ${booked.name} as a new patient?`,
              description: 'The new chart stays apart from the others.',
              confirmLabel: 'Keep apart',
              onConfirm: () => settle.mutateAsync({ appointmentId, body: { chartId: null } }),
            }}
          >
            New patient
          </ConfirmButton>
        </Person>
        {candidates.map((chart) => (
          <Person key={chart.patientId} title="Existing chart" person={chart} against={booked}>
            <MergeButton match={match} chart={chart} />
          </Person>
        ))}
        {candidates.length === 0 && (
          <p className="p-3 text-muted">No other chart is like this one any more.</p>
        )}
      </div>
    </Card>
  );
}

export function MatchesPage(): ReactNode {
  const matches = useRead(
    listBookingMatches,
    { page: useAddressFilters().page },
    { keepPrevious: true },
  );
  return (
    <Page
      narrow
      title="Bookings to match"
      description="Each online booking makes a new chart. These look like a patient whom you have already."
    >
      <PagedList
        query={matches}
        empty={
          <div className="card">
            <EmptyState icon={UserCheck} title="Nothing to match" />
          </div>
        }
      >
        {({ data }) => (
          <div className="space-y-4">
            {data.map((match) => (
              <MatchCard key={match.appointmentId} match={match} />
            ))}
          </div>
        )}
      </PagedList>
    </Page>
  );
}
