import { Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTimes } from '@core/care/calendar/format';
import type { CalendarSetup } from '@core/care/calendar/hours-contract';
import { WEEKDAYS } from '@core/care/calendar/rules';
import { getCalendarSetup } from '@core/care/calendar/use-cases';
import { namesOf } from '@core/rules/choice';
import { Card } from '@/components/ui/card';
import { Detail, Details } from '@/components/ui/details';
import { EmptyState } from '@/components/ui/empty-state';
import { SelectFilter } from '@/components/ui/filters';
import { Loaded } from '@/components/ui/loaded';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useRight, useSession } from '@/hooks/session';
import { useRead } from '@/hooks/use-cases';
import { useCalendarAddress } from '../calendar-address';
import { HoursForm } from './hours-form';
import { MeetingLinkCard } from './meeting-link-card';
import { TimeOffCard } from './time-off-card';

function Hours({ setup }: { setup: CalendarSetup }): ReactNode {
  const { filters, providerId, now } = useCalendarAddress(setup);
  const [mayManage, { context }] = [useRight('manage-appointments'), useSession()];
  const providers = setup.providers.filter(({ isBookable }) => isBookable);
  const provider = providers.find(({ id }) => id === (providerId ?? context.id)) ?? providers[0];
  if (!provider)
    return <EmptyState icon={Stethoscope} title="This practice has no clinician yet" />;
  const branchNames = namesOf(setup.branches);
  return (
    <>
      {providers.length > 1 && (
        <div className="flex">
          <SelectFilter
            label="Provider"
            options={namesOf(providers)}
            value={provider.id}
            onChange={(id) => filters.set({ providerId: id })}
          />
        </div>
      )}
      <TimeOffCard provider={provider} today={now.date} />
      <Card
        flush={!mayManage}
        title="Working hours"
        description={`When ${provider.name} works, in each branch’s local time. Patients can ask for free times within these hours.`}
      >
        {mayManage ? (
          <HoursForm key={provider.id} provider={provider} branches={setup.branches} />
        ) : (
          <Details>
            {WEEKDAYS.map((name, place) => (
              <Detail key={name} label={name}>
                {provider.hours
                  .filter(({ weekday }) => weekday === place + 1)
                  .map((shift) => `${formatTimes(shift)}, ${branchNames[shift.branchId]}`)
                  .join('\n') || 'Not working'}
              </Detail>
            ))}
          </Details>
        )}
      </Card>
      {mayManage && <MeetingLinkCard key={provider.id} provider={provider} />}
    </>
  );
}

export function HoursPage(): ReactNode {
  const setup = useRead(getCalendarSetup, {}, { cache: 'never' });
  return (
    <Page narrow title="Hours and time off" back={TO_SETTINGS}>
      <Loaded query={setup}>
        {(data) => (
          <Settled>
            <Hours setup={data} />
          </Settled>
        )}
      </Loaded>
    </Page>
  );
}
