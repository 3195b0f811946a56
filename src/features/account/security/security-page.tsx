import type { ReactNode } from 'react';
import { hasRight } from '@core/account/sessions/session';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useSession } from '@/hooks/session';
import { DevicesCard } from './devices-card';
import { FactorCard } from './factor-card';
import { PolicyCard } from './policy-card';

export function SecurityPage(): ReactNode {
  const { context } = useSession();
  const isDeleted = context.kind === 'patient' && context.deletedAt !== null;
  const back = isDeleted ? { to: '/', label: 'Your account' } : TO_SETTINGS;
  return (
    <Page narrow title="Security" back={back}>
      <Settled>
        <FactorCard />
        {context.kind === 'staff' && hasRight(context, 'manage-practice') && (
          <PolicyCard practiceName={context.practice.name} />
        )}
        <DevicesCard />
      </Settled>
    </Page>
  );
}
