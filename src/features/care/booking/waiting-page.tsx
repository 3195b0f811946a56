import { Hourglass, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { addWait, answerOffer, listWaits, removeWait } from '@core/care/booking/use-cases';
import { PARTS_OF_DAY, waitForm } from '@core/care/booking/waiting';
import { getCalendarSetup } from '@core/care/calendar/use-cases';
import { namesOf } from '@core/rules/choice';
import { addDays } from '@core/time/calendar-date';
import { WaitRow } from '@/components/care/wait-row';
import { PatientPicker } from '@/components/clinical/patient-picker';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { SelectField } from '@/components/form/select-field';
import { DateField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { POLL_MS } from '@/components/ui/menu-count';
import { Page } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { useAddressFilters } from '@/hooks/address-filters';
import { useRight } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useToday } from '@/hooks/today';
import { useAction, useRead } from '@/hooks/use-cases';

const USUAL_DAYS = 30;

function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [add, toast, setup] = [useAction(addWait), useToast(), useRead(getCalendarSetup, {})];
  const form = useKeptForm(waitForm, {
    patientId: '',
    visitTypeId: null,
    providerId: null,
    branchId: null,
    partOfDay: 'any',
    lastDate: addDays(useToday(), USUAL_DAYS),
  });
  const { control } = form;
  return (
    <Dialog
      wide
      title="Add to the waiting list"
      description="For an earlier time than a booked visit’s, open that visit instead."
      onClose={onClose}
    >
      <Loaded query={setup}>
        {({ visitTypes, providers, branches }) => (
          <Form
            form={form}
            onSubmit={async (body) => {
              await add.mutateAsync({ body });
              toast({ type: 'success', title: 'Added to the waiting list' });
              onClose();
            }}
          >
            <PatientPicker control={control} name="patientId" />
            <FieldRow>
              <SelectField
                control={control}
                name="visitTypeId"
                label="Type"
                blank="None"
                options={namesOf(visitTypes.filter(({ isRetired }) => !isRetired))}
              />
              <SelectField
                control={control}
                name="providerId"
                label="Provider"
                blank="Any"
                options={namesOf(providers.filter(({ isBookable }) => isBookable))}
              />
              <SelectField
                control={control}
                name="branchId"
                label="Branch"
                blank="Any"
                options={namesOf(branches)}
              />
            </FieldRow>
            <FieldRow>
              <SelectField
                control={control}
                name="partOfDay"
                label="Time of day"
                options={PARTS_OF_DAY}
              />
              <DateField control={control} name="lastDate" label="Last day of use" />
            </FieldRow>
            <FormActions submit="Add to the list" cancel={onClose} />
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}

export function WaitingPage(): ReactNode {
  const [mayManage, mayOpenChart] = [useRight('manage-appointments'), useRight('view-patients')];
  const [answer, remove] = [useAction(answerOffer), useAction(removeWait)];
  const [isAdding, setAdding] = useState(false);
  const waits = useRead(
    listWaits,
    { page: useAddressFilters().page },
    { keepPrevious: true, refreshEveryMs: POLL_MS },
  );
  const add = mayManage && mayOpenChart && (
    <Button onClick={() => setAdding(true)}>
      <Plus size={16} aria-hidden /> Add a patient
    </Button>
  );
  return (
    <Page
      narrow
      title="Waiting list"
      description="A time that comes free is held for the first person whom it suits, and then for the next."
      back={{ to: '/calendar', label: 'Calendar' }}
      actions={add}
    >
      <div className="overflow-clip card">
        <PagedList
          query={waits}
          empty={
            <EmptyState icon={Hourglass} title="Nobody is waiting">
              Patients can also join the list themselves, from their visits.
            </EmptyState>
          }
        >
          {({ data }) => (
            <ul className="divide-y">
              {data.map((wait) => (
                <WaitRow
                  key={wait.id}
                  wait={wait}
                  title={
                    mayOpenChart ? (
                      <Link to={`/patients/${wait.patientId}`} className="link">
                        {wait.patientName}
                      </Link>
                    ) : (
                      wait.patientName
                    )
                  }
                  actions={
                    mayManage
                      ? {
                          answer: (accept) =>
                            answer.mutateAsync({ waitId: wait.id, body: { accept } }),
                          remove: () => remove.mutateAsync({ waitId: wait.id }),
                        }
                      : undefined
                  }
                />
              ))}
            </ul>
          )}
        </PagedList>
      </div>
      {isAdding && <AddDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
