import { useSetAtom } from 'jotai';
import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';
import { changePasswordForm } from '@core/account/sign-in/login-forms';
import { changePassword } from '@core/account/sign-in/password-use-cases';
import { Form } from '@/components/form/form';
import { NewPasswordFields } from '@/components/form/new-password-fields';
import { PasswordField } from '@/components/form/password-field';
import { SubmitWhenValid } from '@/components/form/submit-button';
import { useZodForm } from '@/components/form/use-zod-form';
import { Card } from '@/components/ui/card';
import { useIsSettled } from '@/components/ui/settled';
import { endSessionAtom, useSession } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useUseCase } from '@/hooks/use-cases';
import { PASSWORD_HASH } from './password-link';

function useFocusWhenLinked(): RefObject<HTMLDivElement | null> {
  const [location, isSettled] = [useLocation(), useIsSettled()];
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (location.hash !== PASSWORD_HASH || !isSettled) return undefined;
    // After the palette has closed, since it holds the focus until then.
    const timer = setTimeout(() => {
      frame.current?.scrollIntoView();
      frame.current?.querySelector('input')?.focus({ preventScroll: true });
    });
    return () => clearTimeout(timer);
  }, [location, isSettled]);
  return frame;
}

export function ChangePassword(): ReactNode {
  const frame = useFocusWhenLinked();
  const { email } = useSession().user;
  const [change, endSession, toast] = [
    useUseCase(changePassword),
    useSetAtom(endSessionAtom),
    useToast(),
  ];
  const form = useZodForm(changePasswordForm, {
    currentPassword: '',
    newPassword: '',
    confirmNewPassword: '',
  });
  return (
    <div ref={frame} className="scroll-mt-4">
      <Card
        title="Change password"
        description="You will be logged out on every device, this one too."
      >
        <Form
          form={form}
          className="max-w-md gap-5"
          failureTitle="Your password was not changed"
          onSubmit={async ({ currentPassword, newPassword }) => {
            await change({ email, password: currentPassword, newPassword });
            endSession();
            toast({
              type: 'success',
              title: 'Password changed',
              description: 'Log in with your new password.',
            });
          }}
        >
          <PasswordField
            control={form.control}
            name="currentPassword"
            label="Current Password"
            purpose="current"
          />
          <NewPasswordFields
            control={form.control}
            names={['newPassword', 'confirmNewPassword']}
            isReplacing
          />
          <SubmitWhenValid>Change Password</SubmitWhenValid>
        </Form>
      </Card>
    </div>
  );
}
