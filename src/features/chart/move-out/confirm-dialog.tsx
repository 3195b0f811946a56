import type { ReactNode } from 'react';
import { isAuthError } from '@core/account/sign-in/auth-error';
import { passwordForm } from '@core/chart/move-out/contract';
import { allowPracticeExport } from '@core/chart/move-out/use-cases';
import type { Credentials } from '@core/ports/identity-provider';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { PasswordField } from '@/components/form/password-field';
import { useZodForm } from '@/components/form/use-zod-form';
import { ActionButton } from '@/components/ui/action-button';
import { Dialog } from '@/components/ui/dialog';
import { useInstallation } from '@/hooks/installation';
import { useSession } from '@/hooks/session';
import { useUseCase } from '@/hooks/use-cases';

interface ConfirmDialogProps {
  onAllowed: (url: string) => void;
  onClose: () => void;
}

export function ConfirmDialog({ onAllowed, onClose }: ConfirmDialogProps): ReactNode {
  const { email } = useSession().user;
  const [allow, installation] = [useUseCase(allowPracticeExport), useInstallation()];
  const form = useZodForm(passwordForm, { password: '' });

  async function confirm(proof: Credentials | 'google'): Promise<void> {
    const url = await allow(proof);
    if (url) onAllowed(url);
  }

  return (
    <Dialog
      title="Export the whole practice"
      description="Confirm that it is you. Each patient will see the export in their access log."
      onClose={onClose}
    >
      <Form
        form={form}
        failureTitle="The export was not started"
        onSubmit={({ password }) =>
          confirm({ email, password }).catch((error: unknown) => {
            // The login page's words also doubt the address, which nobody typed here.
            if (!isAuthError(error, 'auth/invalid-credential', 'auth/wrong-password')) throw error;
            form.setError('password', { message: 'This is not your password' });
          })
        }
      >
        <PasswordField control={form.control} name="password" label="Password" purpose="current" />
        <FormActions submit="Export" cancel={onClose} />
      </Form>
      {Boolean(installation?.firebase ?? installation?.google) && (
        <div className="flex flex-wrap items-center justify-between gap-2 border-t pt-4">
          <p className="text-muted">Do you log in with Google?</p>
          <ActionButton variant="secondary" action={() => confirm('google')}>
            Confirm with Google
          </ActionButton>
        </div>
      )}
    </Dialog>
  );
}
