import { Suspense, useState, type ReactNode } from 'react';
import { Route } from 'react-router-dom';
import { hasRight } from '@core/account/sessions/session';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Screen } from '@/components/slices/slice';
import { SlicesContext, useDeclared } from '@/components/slices/slices';
import { NotFound } from '@/components/ui/not-found';
import { PanelSpinner } from '@/components/ui/spinner';
import { IdleWarning } from '@/features/account/security/idle-warning';
import { useTrackOpenPath } from '@/hooks/onward';
import { useSession } from '@/hooks/session';
import { WithContainer } from '../container';
import { describeContext } from '../shell/navigation';
import { RecordParts } from '../shell/record-nav';
import { Shell } from '../shell/shell';
import { SLICES } from '../slices';
import { ChartSummary } from './chart-summary';
import { Dashboard } from './dashboard';
import { PreloadingRoutes } from './preloading-routes';
import { ChartLayout, OwnRecordLayout } from './record-layouts';
import { RightPerson } from './right-person';

// The dashboards and a chart's summary come with this file, so that their reads wait for no code.
const RequiredSetup = lazyScreen(
  async () => (await import('@/features/account/security/required-setup-page')).RequiredSetupPage,
);
const Restore = lazyScreen(
  async () => (await import('@/features/account/profile/restore-page')).RestorePage,
);

function routesOf(screens: Screen[]): ReactNode {
  return screens.map(({ path, element }) => <Route key={path} path={path} element={element} />);
}

function Screens(): ReactNode {
  const { context } = useSession();
  const [screens, recordScreens] = [useDeclared('screens'), useDeclared('recordScreens')];
  const notFound = <Route path="*" element={<NotFound />} />;
  if (context.kind === 'patient' && context.deletedAt)
    return (
      <PreloadingRoutes>
        {routesOf(screens)}
        <Route
          path="*"
          element={<Restore patientId={context.patientId} deletedAt={context.deletedAt} />}
        />
      </PreloadingRoutes>
    );
  return (
    <PreloadingRoutes>
      <Route index element={<Dashboard />} />
      {routesOf(screens)}
      {hasRight(context, 'view-patients') && (
        <Route path="patients/:patientId" element={<ChartLayout />}>
          <Route index element={<ChartSummary />} />
          {routesOf(recordScreens)}
          {notFound}
        </Route>
      )}
      {context.kind === 'patient' ? (
        <Route element={<OwnRecordLayout patientId={context.patientId} />}>
          {routesOf(recordScreens)}
          {notFound}
        </Route>
      ) : (
        notFound
      )}
    </PreloadingRoutes>
  );
}

export function SignedInRoutes(): ReactNode {
  const { context, owesSecondFactor } = useSession();
  useTrackOpenPath();
  // Outlasts the debt, so that the recovery codes stay up until they have been saved.
  const [isSettingUp, setSettingUp] = useState(owesSecondFactor === true);
  return (
    <WithContainer>
      <SlicesContext value={SLICES}>
        <IdleWarning />
        {isSettingUp ? (
          <RequiredSetup describeContext={describeContext} onDone={() => setSettingUp(false)} />
        ) : (
          <Shell>
            <RightPerson>
              {context.kind === 'patient' && <RecordParts />}
              <Suspense fallback={<PanelSpinner />}>
                <Screens />
              </Suspense>
            </RightPerson>
          </Shell>
        )}
      </SlicesContext>
    </WithContainer>
  );
}
