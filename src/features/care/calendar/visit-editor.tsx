import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { Appointment, Booking } from '@core/care/calendar/appointment-contract';
import { branchFor } from '@core/care/calendar/branch-for';
import { formatZone } from '@core/care/calendar/format';
import type { CalendarSetup } from '@core/care/calendar/hours-contract';
import { isScheduleDate, visitForm, type VisitForm } from '@core/care/calendar/rules';
import type { PatientSummary } from '@core/chart/patients/contract';
import { namesOf } from '@core/rules/choice';
import { addMinutes, wallClockAt } from '@core/time/wall-clock';
import { PatientPicker } from '@/components/clinical/patient-picker';
import { CheckboxField } from '@/components/form/checkbox-field';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { SelectField } from '@/components/form/select-field';
import { DateField, TimeField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { FreeTimeChips } from './free-time-chips';
import { isClash } from './refusals';
import { RepeatFields } from './repeat-fields';
import { useNow } from './use-now';

const LENGTHS = [10, 15, 20, 30, 45, 60, 90, 120];

const CHOICES = {
  everyWeeks: null,
  count: '6',
  withFollowing: false,
  allowClash: false,
  skipClashes: false,
};

interface VisitEditorProps {
  setup: CalendarSetup;
  initial: Omit<VisitForm, keyof typeof CHOICES>;
  /** The visit to move. Without one, the form books. */
  visit?: Appointment;
  patient?: PatientSummary;
  /** Nobody else can be chosen. */
  isForPatient?: boolean;
  onSave: (
    booking: Booking,
    series: Pick<VisitForm, 'everyWeeks' | 'count' | 'withFollowing' | 'skipClashes'>,
  ) => Promise<unknown>;
  onCancel: () => void;
}

function keyOf({
  allowClash: _allowClash,
  skipClashes: _skipClashes,
  ...place
}: VisitForm): string {
  return JSON.stringify(place, Object.keys(place).toSorted());
}

export function VisitEditor({
  setup,
  initial,
  visit,
  patient,
  isForPatient,
  onSave,
  onCancel,
}: VisitEditorProps): ReactNode {
  const defaults = { ...initial, ...CHOICES };
  // Named by where it starts, so that a form for another slot or visit does not take these answers.
  const form = useKeptForm(visitForm, defaults, { name: JSON.stringify([visit?.id, initial]) });
  const { control } = form;
  const values: VisitForm = { ...defaults, ...useWatch({ control }) };
  // Leave to double-book is for the clash that was named, and lapses with any change.
  const [clashAt, setClashAt] = useState<string | null>(null);
  const clashes = clashAt === keyOf(values);

  const providers = setup.providers.filter(
    ({ id, isBookable }) => isBookable || id === visit?.providerId,
  );
  const provider = providers.find(({ id }) => id === values.providerId);
  const timeZone = setup.branches.find(({ id }) => id === values.branchId)?.timeZone;
  const { providerId, appointmentDate: date, startTime } = values;

  // The branch follows the provider and the time, until someone chooses one.
  const suggested = useRef(initial.branchId);
  const followProvider = useEffectEvent(() => {
    const isAsOpened =
      providerId === initial.providerId &&
      date === initial.appointmentDate &&
      startTime === initial.startTime;
    if (!provider || values.branchId !== suggested.current || !isScheduleDate(date)) return;
    const branchId = isAsOpened
      ? initial.branchId
      : branchFor(provider, { date, startTime }, suggested.current);
    suggested.current = branchId;
    form.setValue('branchId', branchId);
  });
  useEffect(() => followProvider(), [providerId, date, startTime]);

  const types = setup.visitTypes.filter(
    ({ id, isRetired }) => !isRetired || id === visit?.visitTypeId,
  );
  const type = types.find(({ id }) => id === values.visitTypeId);
  const keepsType = visit?.visitTypeId === values.visitTypeId;
  const followType = useEffectEvent(() => {
    if (keepsType) form.setValue('minutes', initial.minutes);
    else if (type) form.setValue('minutes', String(type.minutes));
  });
  // On a change alone: a form that was kept through a login has its own length.
  const lastTypeId = useRef(values.visitTypeId);
  useEffect(() => {
    if (lastTypeId.current !== values.visitTypeId) followType();
    lastTypeId.current = values.visitTypeId;
  }, [values.visitTypeId]);

  const now = wallClockAt(useNow(), timeZone ?? 'UTC');
  const isPast =
    isScheduleDate(date) &&
    startTime !== '' &&
    `${date} ${addMinutes(startTime, Number(values.minutes))}` <= `${now.date} ${now.time}`;
  const [pastAt, setPastAt] = useState<string | null>(null);
  const isPastConfirmed = pastAt === keyOf(values);
  const lengths = [...LENGTHS, Number(initial.minutes), ...types.map(({ minutes }) => minutes)].map(
    (each) => [each, `${each} minutes`] as const,
  );
  return (
    <Form
      form={form}
      className="gap-4"
      onSubmit={async ({
        minutes,
        allowClash,
        everyWeeks,
        count,
        withFollowing,
        skipClashes,
        ...place
      }) => {
        if (isPast && !isPastConfirmed) {
          setPastAt(keyOf(values));
          throw new Error('This time has passed. Check the date, or save it as a past visit.');
        }
        await onSave(
          {
            ...place,
            endTime: addMinutes(place.startTime, Number(minutes)),
            allowClash: allowClash && clashes && !skipClashes,
          },
          { everyWeeks, count, withFollowing, skipClashes: skipClashes && clashes },
        );
      }}
      onFailure={(error) => {
        if (!isClash(error)) return;
        setClashAt(keyOf(values));
        form.setValue('allowClash', false);
        form.setValue('skipClashes', false);
      }}
    >
      {!visit && !isForPatient && (
        <PatientPicker control={control} name="patientId" preset={patient} />
      )}
      <FieldRow>
        {types.length > 0 && (
          <SelectField
            control={control}
            name="visitTypeId"
            label="Type"
            blank="None"
            options={namesOf(types)}
          />
        )}
        <SelectField
          control={control}
          name="providerId"
          label="Provider"
          blank="Choose"
          options={namesOf(providers)}
        />
        <SelectField
          control={control}
          name="branchId"
          label="Branch"
          blank="Choose"
          options={namesOf(setup.branches)}
        />
      </FieldRow>
      <FieldRow>
        <DateField control={control} name="appointmentDate" label="Date" />
        <TimeField control={control} name="startTime" label="Start" />
        <SelectField
          control={control}
          name="minutes"
          label="Length"
          options={Object.fromEntries(lengths)}
        />
      </FieldRow>
      {provider && timeZone && isScheduleDate(values.appointmentDate) && (
        <FreeTimeChips
          provider={provider}
          timeZone={timeZone}
          values={values}
          bufferMinutes={(keepsType ? visit : type)?.bufferMinutes ?? 0}
          exceptId={visit?.id}
          onPick={(time) => form.setValue('startTime', time)}
        />
      )}
      {type?.isVideo && provider && !provider.meetingUrl && (
        <output className="text-warning">
          {provider.name} has no meeting link yet. Add it under Hours and time off.
        </output>
      )}
      {!visit && <RepeatFields control={control} values={values} />}
      {visit?.seriesId && visit.status === 'booked' && (
        <CheckboxField
          control={control}
          name="withFollowing"
          label="Also move the later visits in this series"
        />
      )}
      {clashes && values.everyWeeks && (
        <CheckboxField
          control={control}
          name="skipClashes"
          label="Leave out the dates that clash"
        />
      )}
      {clashes && !values.skipClashes && (
        <CheckboxField
          control={control}
          name="allowClash"
          label="Save it anyway, despite the clash"
        />
      )}
      <FormActions
        submit={
          isPast && isPastConfirmed
            ? 'Save as a past visit'
            : visit
              ? 'Move visit'
              : values.everyWeeks
                ? `Book ${values.count} visits`
                : 'Book visit'
        }
        cancel={onCancel}
      >
        {timeZone && <span className="self-center text-muted">{formatZone(timeZone)}</span>}
      </FormActions>
    </Form>
  );
}
