import { CalendarOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addOwnWait } from '@core/care/booking/use-cases';
import {
  describeVisitType,
  formatLongDay,
  formatStart,
  formatTime,
  formatZone,
} from '@core/care/calendar/format';
import { USUAL_VISIT_MINUTES } from '@core/care/calendar/rules';
import { getFreeTimes, listAllVisitOptions, requestVisit } from '@core/care/calendar/use-cases';
import type { VisitOption } from '@core/care/calendar/visit-contract';
import type { CalendarDate } from '@core/time/calendar-date';
import { WeekStepper } from '@/components/care/week-stepper';
import { Option } from '@/components/form/choice-fields';
import { ActionButton } from '@/components/ui/action-button';
import { Button, ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ConfirmDialog } from '@/components/ui/confirm';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useOnward } from '@/hooks/onward';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';

function Times({
  option,
  type,
}: {
  option: VisitOption;
  type?: VisitOption['visitTypes'][number];
}): ReactNode {
  const [visitTypeId, wait] = [type?.id, useAction(addOwnWait)];
  const { providerId, providerName, branchId, branchName, practiceName } = option;
  const [request, toast, navigate] = [useAction(requestVisit), useToast(), useOnward()];
  const [startDate, setStartDate] = useState<CalendarDate>();
  const [picked, setPicked] = useState<{ appointmentDate: CalendarDate; startTime: string } | null>(
    null,
  );
  const times = useRead(
    getFreeTimes,
    { providerId, branchId, visitTypeId, startDate },
    { keepPrevious: true },
  );
  return (
    <Settled>
      <Card
        title="When?"
        description={
          times.data &&
          `${type?.minutes ?? USUAL_VISIT_MINUTES} minutes. Times are in ${formatZone(times.data.timeZone)}.`
        }
      >
        <Loaded query={times}>
          {({ days, firstDate, lastDate }) => {
            const open = days.filter(({ startTimes }) => startTimes.length > 0);
            return (
              <>
                <WeekStepper
                  startDate={days[0]?.date ?? firstDate}
                  firstDate={firstDate}
                  lastDate={lastDate}
                  onWeek={setStartDate}
                />
                {open.length === 0 && (
                  <EmptyState icon={CalendarOff} title="Nothing is free this week">
                    Try another week or another provider.
                  </EmptyState>
                )}
                {open.map(({ date, startTimes }) => (
                  <fieldset key={date}>
                    <legend className="mb-2 font-medium">{formatLongDay(date)}</legend>
                    <div className="grid grid-cols-3 gap-2 sm:grid-cols-5">
                      {startTimes.map((startTime) => (
                        <Button
                          key={startTime}
                          variant="secondary"
                          className="px-0!"
                          onClick={() => setPicked({ appointmentDate: date, startTime })}
                        >
                          {formatTime(startTime)}
                        </Button>
                      ))}
                    </div>
                  </fieldset>
                ))}
              </>
            );
          }}
        </Loaded>
        <p className="flex flex-wrap items-center gap-x-2 border-t pt-4 text-muted">
          Does none of these suit you?
          <ActionButton
            variant="quiet"
            size="small"
            done="You are on the waiting list"
            action={async () => {
              await wait.mutateAsync({ body: { providerId, branchId, visitTypeId } });
              await navigate('/visits');
            }}
          >
            Join the waiting list
          </ActionButton>
        </p>
        {picked && (
          <ConfirmDialog
            title={`Ask for ${formatStart(picked.appointmentDate, picked.startTime)}?`}
            description={`With ${providerName}, at ${branchName}. The time is held for you until ${practiceName} answers.`}
            confirmLabel="Send request"
            onConfirm={async () => {
              await request.mutateAsync({ body: { providerId, branchId, visitTypeId, ...picked } });
              toast({ type: 'success', title: 'Request sent' });
              await navigate('/visits');
            }}
            onClose={() => {
              setPicked(null);
              // A refusal means that the times on screen are out of date.
              if (request.isError) void times.refetch();
            }}
          />
        )}
      </Card>
    </Settled>
  );
}

function keyOf({ providerId, branchId }: VisitOption): string {
  return `${providerId} ${branchId}`;
}

function Choices({ options }: { options: VisitOption[] }): ReactNode {
  const [chosenKey, setChosenKey] = useState<string>();
  const [typeId, setTypeId] = useState<string>();
  const chosen = options.find((option) => keyOf(option) === chosenKey) ?? options[0];
  if (!chosen) {
    return (
      <div className="card">
        <EmptyState
          icon={CalendarOff}
          title="No times are offered online"
          action={
            <ButtonLink to="/practices" variant="secondary">
              My practices
            </ButtonLink>
          }
        >
          They appear once you have joined a practice and it has set its hours. Until then, please
          call.
        </EmptyState>
      </div>
    );
  }
  const type = chosen.visitTypes.find(({ id }) => id === typeId) ?? chosen.visitTypes[0];
  return (
    <>
      <Card title="With whom?">
        <fieldset
          aria-label="Provider and branch"
          className="grid grid-cols-1 gap-2 sm:grid-cols-2"
        >
          {options.map((option) => (
            <Option
              key={keyOf(option)}
              type="radio"
              name="provider"
              checked={option === chosen}
              onChange={() => setChosenKey(keyOf(option))}
              label={
                <>
                  <span className="block font-medium">{option.providerName}</span>{' '}
                  <span className="text-muted">
                    {option.practiceName} · {option.branchName}
                  </span>
                </>
              }
            />
          ))}
        </fieldset>
      </Card>
      {type && (
        <Card title="What kind of visit?">
          <fieldset aria-label="Type of visit" className="grid grid-cols-1 gap-2 sm:grid-cols-2">
            {chosen.visitTypes.map((each) => (
              <Option
                key={each.id}
                type="radio"
                name="type"
                checked={each === type}
                onChange={() => setTypeId(each.id)}
                label={
                  <>
                    <span className="block font-medium">{each.name}</span>{' '}
                    <span className="text-muted">{describeVisitType(each, chosen.currency)}</span>
                  </>
                }
              />
            ))}
          </fieldset>
        </Card>
      )}
      <Times key={`${keyOf(chosen)} ${type?.id}`} option={chosen} type={type} />
    </>
  );
}

export function RequestPage(): ReactNode {
  return (
    <Page
      narrow
      title="Request a visit"
      description="For anything urgent, call your practice or the emergency services."
      back={{ to: '/visits', label: 'Appointments' }}
    >
      <Loaded query={useRead(listAllVisitOptions, {})}>
        {(options) => <Choices options={options} />}
      </Loaded>
    </Page>
  );
}
