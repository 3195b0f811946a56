import type { ReactNode } from 'react';
import { deleteOwnAccount } from '@core/chart/patients/use-cases';
import { ExportCard } from '@/components/clinical/export-card';
import { inPerson } from '@/components/slices/audience';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { Page } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useRefreshSession, useSession } from '@/hooks/session';
import { useUseCase } from '@/hooks/use-cases';
import { ChangePassword } from './change-password';
import { PreferencesCard } from './preferences-card';
import { SettingsLinks } from './settings-links';

const COLUMNS = 'gap-6 *:not-last:mb-4 *:break-inside-avoid sm:*:not-last:mb-6 lg:columns-2';

const CONSEQUENCES =
  'Your record is closed, and nobody can add to it. Your future visits are cancelled. Each practice that you share with keeps its own visits, notes, care plans, orders, bills and messages, and a dated, read-only copy of what it can see now. What you withhold stays withheld. Your carers lose their access until you restore it, and you give up your own to anyone else’s record. You can restore the account by logging in again.';

function DeleteAccount(): ReactNode {
  const [remove, refreshSession] = [useUseCase(deleteOwnAccount), useRefreshSession()];
  return (
    <Card title="Delete account" description={CONSEQUENCES}>
      <ConfirmButton
        question={{
          title: 'Delete your account?',
          description: CONSEQUENCES,
          confirmLabel: 'Delete account',
          destructive: true,
          onConfirm: () => remove({}).then(refreshSession),
        }}
      >
        Delete my account
      </ConfirmButton>
    </Card>
  );
}

export function SettingsPage(): ReactNode {
  const { context } = useSession();
  return (
    <Page title="Settings">
      <Settled>
        <div className={COLUMNS}>
          <SettingsLinks />
        </div>
        <div className={COLUMNS}>
          <PreferencesCard />
          <ChangePassword />
          {context.kind === 'patient' && <ExportCard patientId={context.patientId} isOwn />}
          {inPerson(context) && <DeleteAccount />}
        </div>
      </Settled>
    </Page>
  );
}
