import type { ReactNode } from 'react';
import { actingFor, type Context } from '@core/account/sessions/session';
import { Page } from '@/components/ui/page';
import { OnboardingBanner } from '@/features/account/profile/onboarding-banner';
import { WaitingForPractice } from '@/features/account/profile/waiting-for-practice';
import {
  DisabledPracticeNotices,
  UnlessPracticeDisabled,
} from '@/features/chart/dashboards/disabled-practices';
import { OperatorDashboard } from '@/features/chart/dashboards/operator-dashboard';
import { PracticeId } from '@/features/chart/dashboards/practice-id';
import { StaffDashboard } from '@/features/chart/dashboards/staff-dashboard';
import { useSession } from '@/hooks/session';
import { PatientHome } from './patient-home';

function contentFor(context: Context): ReactNode {
  switch (context.kind) {
    case 'patient':
      return <PatientHome patientId={context.patientId} />;
    case 'staff':
      return <StaffDashboard context={context} />;
    case 'operator':
      return <OperatorDashboard />;
    case 'provider':
      return <WaitingForPractice />;
  }
}

export function Dashboard(): ReactNode {
  const { user, context } = useSession();
  const proxy = actingFor(context);
  const content = (
    <>
      <OnboardingBanner />
      {contentFor(context)}
    </>
  );
  return (
    <Page
      title={proxy ? `${proxy.patientName}’s record` : `Welcome, ${user.displayName}`}
      description={`Logged in as ${user.email}${proxy ? `, their ${proxy.role}` : ''}`}
      actions={context.kind === 'staff' && <PracticeId code={context.practice.practiceId} />}
    >
      {context.kind === 'provider' ? (
        <UnlessPracticeDisabled>{content}</UnlessPracticeDisabled>
      ) : (
        <>
          <DisabledPracticeNotices />
          {content}
        </>
      )}
    </Page>
  );
}
