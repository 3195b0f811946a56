import type { ReactNode } from 'react';
import { hasRight, type StaffContext } from '@core/account/sessions/session';
import { getPracticeDashboard } from '@core/chart/dashboards/use-cases';
import { Cards } from '@/components/slices/slices';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Settled } from '@/components/ui/settled';
import { useRead } from '@/hooks/use-cases';
import { STAFF_ACTIONS } from './actions';
import { Columns } from './columns';
import { RecentActivities, SystemAlerts } from './feeds';
import { GettingStartedCard } from './getting-started-card';
import { PracticeFigures } from './practice-figures';
import { QuickActions } from './quick-actions';
import { TodaysVisitsCard } from './todays-visits-card';
import { UnfinishedIntakesCard } from './unfinished-intakes-card';

interface StaffDashboardProps {
  context: StaffContext;
}

export function StaffDashboard({ context }: StaffDashboardProps): ReactNode {
  const actions = STAFF_ACTIONS.filter(({ needs }) =>
    needs.every((right) => hasRight(context, right)),
  );
  return (
    <Loaded query={useRead(getPracticeDashboard, {})}>
      {({ gettingStarted, figures, countedAt, today, unfinishedIntakes, activities, alerts }) => (
        <Settled>
          {figures.length === 0 && (
            <Notice tone="info" title="Your role shows no patients or visits">
              If you need them, ask the Owner of {context.practice.name} to change it.
            </Notice>
          )}
          {gettingStarted.length > 0 && <GettingStartedCard steps={gettingStarted} />}
          <Columns
            left={today && <TodaysVisitsCard today={today} />}
            right={
              <>
                <Cards at="dashboard-urgent" />
                <SystemAlerts alerts={alerts} />
              </>
            }
          />
          <PracticeFigures figures={figures} countedAt={countedAt} />
          <Columns
            left={<RecentActivities activities={activities} />}
            right={
              <>
                <Cards at="dashboard-upcoming" />
                {unfinishedIntakes && <UnfinishedIntakesCard intakes={unfinishedIntakes} />}
              </>
            }
          />
          <QuickActions actions={actions} />
        </Settled>
      )}
    </Loaded>
  );
}
