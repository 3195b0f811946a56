import { ArchiveRestore } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { restoreOwnAccount } from '@core/patients/use-cases';
import { formatInstant } from '@core/time/format';
import { ExportCard } from '@/components/clinical/export-card';
import { ActionButton } from '@/components/ui/action-button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';
import { useRefreshSession } from '@/platform/session';
import { useAction } from '@/platform/use-cases';

export function RestorePage({
  patientId,
  deletedAt,
}: {
  patientId: string;
  deletedAt: string;
}): ReactNode {
  const [restore, refreshSession, navigate] = [
    useAction(restoreOwnAccount),
    useRefreshSession(),
    useNavigate(),
  ];
  async function reopen(): Promise<void> {
    await restore.mutateAsync({});
    await navigate('/');
    await refreshSession();
  }
  return (
    <Page narrow title="Your account is deleted">
      <div className="card">
        <EmptyState
          icon={ArchiveRestore}
          title={`Deleted on ${formatInstant(deletedAt)}`}
          action={
            <ActionButton variant="primary" action={reopen} done="Account restored">
              Restore my account
            </ActionButton>
          }
        >
          Restoring brings back your whole record, shared with the same practices as before.
        </EmptyState>
      </div>
      <ExportCard patientId={patientId} isOwn />
    </Page>
  );
}
