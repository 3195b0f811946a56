import { useState, type ReactNode } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { formatStart } from '@core/care/calendar/format';
import { changeFollowing, updateAppointment } from '@core/care/calendar/use-cases';
import { fullName } from '@core/people/name';
import { countOf } from '@core/time/format';
import { Option } from '@/components/form/choice-fields';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

function Question({ visit, onClose }: { visit: Appointment; onClose: () => void }): ReactNode {
  const [update, updateSeries, toast] = [
    useAction(updateAppointment),
    useAction(changeFollowing),
    useToast(),
  ];
  const [isPatientsWish, setPatientsWish] = useState(false);
  const [withFollowing, setWithFollowing] = useState(false);
  const { id, version, status } = visit;
  const isRequest = status === 'requested';

  async function cancel(): Promise<void> {
    const body = { status: 'cancelled', isPatientsWish, version } as const;
    if (withFollowing) {
      const { changed } = await updateSeries.mutateAsync({ id, body });
      toast({ type: 'success', title: `${countOf(changed, 'visit')} cancelled` });
    } else {
      await update.mutateAsync({ id, body });
      toast({ type: 'success', title: isRequest ? 'Request declined' : 'Visit cancelled' });
    }
  }
  return (
    <ConfirmDialog
      destructive
      title={isRequest ? 'Decline this request?' : 'Cancel this visit?'}
      description={`${fullName(visit.patientInfo)}, ${formatStart(visit.appointmentDate, visit.startTime)}. The time becomes free, and a patient with an email address is told.`}
      confirmLabel={isRequest ? 'Decline' : withFollowing ? 'Cancel visits' : 'Cancel visit'}
      cancelLabel="Keep it"
      onConfirm={cancel}
      onClose={onClose}
    >
      {!isRequest && (
        <div className="grid gap-2">
          <Option
            type="checkbox"
            label="The patient asked for this"
            checked={isPatientsWish}
            onChange={({ target }) => setPatientsWish(target.checked)}
          />
          {visit.seriesId && status === 'booked' && (
            <Option
              type="checkbox"
              label="Also cancel the later visits in this series"
              checked={withFollowing}
              onChange={({ target }) => setWithFollowing(target.checked)}
            />
          )}
        </div>
      )}
    </ConfirmDialog>
  );
}

export function CancelButton({ visit, size }: { visit: Appointment; size?: 'small' }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button variant="secondary" size={size} onClick={() => setAsking(true)}>
        {visit.status === 'requested' ? 'Decline' : 'Cancel visit'}
      </Button>
      {isAsking && <Question visit={visit} onClose={() => setAsking(false)} />}
    </>
  );
}
