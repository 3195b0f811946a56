import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { addWait } from '@core/care/booking/use-cases';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { formatStart } from '@core/care/calendar/format';
import {
  changeFollowing,
  getAppointment,
  getCalendarSetup,
  updateAppointment,
} from '@core/care/calendar/use-cases';
import { OPEN_STATUSES } from '@core/care/calendar/visit-status';
import { fullName } from '@core/people/name';
import { formatDate } from '@core/time/format';
import { minutesOf, wallClockAt } from '@core/time/wall-clock';
import { OpenVisitButton } from '@/components/care/open-visit-button';
import { VisitStatusBadge } from '@/components/clinical/visit-status';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/loaded';
import { useRight } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useAction, useRead, useRefreshReads } from '@/hooks/use-cases';
import { isStale } from './refusals';
import { StatusActions } from './status-actions';
import { useNow } from './use-now';
import { VisitEditor } from './visit-editor';
import { VisitFacts } from './visit-facts';

function MoveForm({ visit, onDone }: { visit: Appointment; onDone: () => void }): ReactNode {
  const [update, toast, refresh] = [useAction(updateAppointment), useToast(), useRefreshReads()];
  const updateSeries = useAction(changeFollowing);
  // After a refusal as stale, the dialog shows the other change, and saving again overrules it.
  const [opened, setOpened] = useState<number | null>(visit.version);
  const { id, patientId, providerId, branchId, appointmentDate, startTime, visitTypeId } = visit;
  const minutes = String(minutesOf(visit));
  return (
    <Loaded query={useRead(getCalendarSetup, {})}>
      {(setup) => (
        <VisitEditor
          setup={setup}
          visit={visit}
          initial={{
            patientId,
            providerId,
            branchId,
            appointmentDate,
            startTime,
            minutes,
            visitTypeId,
          }}
          onCancel={onDone}
          onSave={async (place, { withFollowing }) => {
            try {
              await (withFollowing ? updateSeries : update).mutateAsync({
                id,
                body: { ...place, version: opened ?? visit.version },
              });
            } catch (error) {
              if (isStale(error)) await refresh().then(() => setOpened(null));
              throw error;
            }
            toast({ type: 'success', title: withFollowing ? 'Visits moved' : 'Visit moved' });
            onDone();
          }}
        />
      )}
    </Loaded>
  );
}

function Summary({ visit, onMove }: { visit: Appointment; onMove: () => void }): ReactNode {
  const [mayManage, mayOpenChart] = [useRight('manage-appointments'), useRight('view-patients')];
  const [mayBill, wait] = [useRight('patient-billing'), useAction(addWait)];
  const today = wallClockAt(useNow(), visit.timeZone).date;
  return (
    <>
      <VisitFacts visit={visit} />
      <div className="flex flex-wrap items-center justify-between gap-4 border-t pt-4">
        <output>
          <VisitStatusBadge status={visit.status} />
        </output>
        {mayOpenChart && (
          <Link to={`/patients/${visit.patientId}`} className="ml-auto link">
            Open chart
          </Link>
        )}
        {mayBill && (
          <Link to={`/patients/${visit.patientId}/bills`} className="link">
            Billing
          </Link>
        )}
        {!visit.isReadOnly && (
          <OpenVisitButton
            visit={{
              ...visit,
              date: visit.appointmentDate,
              patientName: fullName(visit.patientInfo),
            }}
            today={today}
            size="small"
          />
        )}
      </div>
      {mayManage && !visit.isReadOnly && (
        <StatusActions visit={visit}>
          {OPEN_STATUSES.includes(visit.status) && (
            <Button variant="secondary" onClick={onMove}>
              Move
            </Button>
          )}
        </StatusActions>
      )}
      {mayManage &&
        !visit.isReadOnly &&
        visit.status === 'booked' &&
        visit.appointmentDate > today && (
          <ActionButton
            variant="quiet"
            size="small"
            className="-mt-2 -ml-3 justify-self-start"
            done="Added to the waiting list"
            action={() =>
              wait.mutateAsync({ body: { patientId: visit.patientId, appointmentId: visit.id } })
            }
          >
            Wait for an earlier time
          </ActionButton>
        )}
    </>
  );
}

export function VisitDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useRead(getAppointment, { id }, { cache: 'never' });
  const [isMoving, setMoving] = useState(false);
  const { data } = query;
  const description =
    data &&
    (isMoving
      ? `Now ${formatStart(data.appointmentDate, data.startTime)} with ${data.providerName}`
      : `Born ${formatDate(data.patientInfo.dob)}`);
  return (
    <Dialog
      wide={isMoving}
      title={data ? fullName(data.patientInfo) : 'Visit'}
      description={description}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(visit) =>
          isMoving ? (
            <MoveForm visit={visit} onDone={() => setMoving(false)} />
          ) : (
            <Summary visit={visit} onMove={() => setMoving(true)} />
          )
        }
      </Loaded>
    </Dialog>
  );
}
