import type { ReactNode } from 'react';
import { shiftsOn } from '@core/care/calendar/availability';
import { branchFor } from '@core/care/calendar/branch-for';
import { formatShortDay, formatStart } from '@core/care/calendar/format';
import type { CalendarSetup } from '@core/care/calendar/hours-contract';
import { USUAL_VISIT_MINUTES } from '@core/care/calendar/rules';
import { bookAppointment, bookSeries } from '@core/care/calendar/use-cases';
import type { PatientSummary } from '@core/chart/patients/contract';
import { getPatientDetail } from '@core/chart/patients/use-cases';
import { fullName } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import { countOf } from '@core/time/format';
import { Dialog } from '@/components/ui/dialog';
import { PanelSpinner } from '@/components/ui/spinner';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';
import { VisitEditor } from './visit-editor';

/** As much as is known of the visit when the form opens. */
export interface Opening {
  date: CalendarDate;
  startTime?: string;
  providerId?: string;
  branchId?: string;
}

/** Fills the gaps with whoever works then, and where. */
function suggest(setup: CalendarSetup, opening: Opening): { providerId: string; branchId: string } {
  const { date, startTime, providerId, branchId } = opening;
  const providers = setup.providers.filter(
    ({ id, isBookable }) => isBookable && (!providerId || id === providerId),
  );
  const shifts = providers.flatMap(({ id, hours }) =>
    shiftsOn(hours, date, branchId).map((shift) => ({ ...shift, providerId: id })),
  );
  const shift =
    shifts.find((each) => startTime && each.startTime <= startTime && startTime < each.endTime) ??
    shifts[0];
  const provider =
    providers.find(({ id }) => id === shift?.providerId) ??
    providers.find(({ branchIds }) => branchId && branchIds.includes(branchId)) ??
    providers[0];
  const usual = setup.branches[0]?.id ?? '';
  return {
    providerId: provider?.id ?? '',
    branchId: branchId ?? (provider ? branchFor(provider, opening, usual) : usual),
  };
}

interface BookingDialogProps {
  setup: CalendarSetup;
  opening: Opening;
  patientId: string | undefined;
  isFollowUp?: boolean;
  /** Of a series, the first visit. */
  onBooked: (booked: Opening) => void;
  onClose: () => void;
}

export function BookingDialog({
  setup,
  opening,
  patientId,
  isFollowUp,
  onBooked,
  onClose,
}: BookingDialogProps): ReactNode {
  const [book, bookMany, toast] = [useAction(bookAppointment), useAction(bookSeries), useToast()];
  const named = useRead(
    getPatientDetail,
    { patientId: patientId ?? '' },
    { enabled: Boolean(patientId) },
  );
  const patient: PatientSummary | undefined = named.data;
  return (
    <Dialog wide title={isFollowUp ? 'Book the follow-up' : 'Book a visit'} onClose={onClose}>
      {patientId && !named.isFetched ? (
        <PanelSpinner />
      ) : (
        <VisitEditor
          setup={setup}
          patient={patient}
          isForPatient={isFollowUp}
          initial={{
            ...suggest(setup, opening),
            patientId: patient?.patientId ?? '',
            appointmentDate: opening.date,
            startTime: opening.startTime ?? '',
            minutes: String(USUAL_VISIT_MINUTES),
            visitTypeId: null,
          }}
          onCancel={onClose}
          onSave={async (body, { everyWeeks, count, skipClashes }) => {
            const place = { startTime: body.startTime, providerId: body.providerId };
            if (everyWeeks) {
              const repetition = {
                everyWeeks: Number(everyWeeks),
                count: Number(count),
                skipClashes,
              };
              const { dates, skipped } = await bookMany.mutateAsync({
                body: { ...body, ...repetition },
              });
              const description =
                skipped.length > 0
                  ? `Left out: ${skipped.map(formatShortDay).join('; ')}`
                  : undefined;
              toast({
                type: 'success',
                title: `${countOf(dates.length, 'visit')} booked`,
                description,
              });
              onBooked({ ...place, date: dates[0] ?? body.appointmentDate });
              return;
            }
            const { patientInfo, appointmentDate, startTime } = await book.mutateAsync({ body });
            const description = `${fullName(patientInfo)}, ${formatStart(appointmentDate, startTime)}`;
            toast({ type: 'success', title: 'Visit booked', description });
            onBooked({ ...place, date: appointmentDate });
          }}
        />
      )}
    </Dialog>
  );
}
