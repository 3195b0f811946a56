import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { ADA, withLogin } from '../support/memory-ports';
import {
  address,
  fill,
  heading,
  press,
  renderApp,
  toasts,
  user,
  visitor,
} from '../support/render-app';

const NEW_PASSWORD = 'Another-horse-2';

async function withResetLink() {
  const ports = await withLogin(visitor());
  await ports.identity.sendPasswordReset(ADA.email);
  const email = ports.identity.emails.at(-1)!;
  return { ports, email, link: `/__/auth/action?mode=resetPassword&oobCode=${email.code}` };
}

describe('the landing page', () => {
  it.each([
    '/__/auth/action',
    '/__/auth/action?mode=verifyEmail',
    '/__/auth/action?oobCode=1',
    '/reset-password',
  ])('sends %s to login', async (path) => {
    renderApp(path, visitor());
    await heading('Log in');
    expect(address()).toBe('/login');
  });

  it('verifies an email, then goes to login', async () => {
    const ports = visitor();
    await ports.identity.sendVerificationEmail(await ports.identity.signUp(ADA));
    renderApp('/__/auth/action?mode=verifyEmail&oobCode=verifyEmail-1', ports);
    await waitFor(() => expect(toasts()).toEqual(['Email verified successfully']));
    await heading('Log in');
    expect(await ports.identity.signIn(ADA, false)).toMatchObject({ emailVerified: true });
  });

  it('goes to login after a failure too, with its cause', async () => {
    renderApp('/__/auth/action?mode=verifyEmail&oobCode=made-up', visitor());
    await waitFor(() =>
      expect(toasts()).toEqual(['Verification failedThe link is invalid or has already been used']),
    );
    await heading('Log in');
  });
});

describe('a forgotten password', () => {
  it('gets a link, and the card says so', async () => {
    const ports = await withLogin(visitor());
    renderApp('/login', ports);
    await press('Forgot password?');
    await screen.findByText('Please enter your email address to reset your password.');
    await fill({ Email: ADA.email });
    await press('Send Link');
    await heading('Email Sent Successfully');
    expect(screen.getByText("We've sent a password reset link to your email.")).toBeVisible();
    expect(ports.identity.emails.at(-1)).toMatchObject({ to: ADA.email, mode: 'resetPassword' });
  });

  it('is reset against a live checklist', async () => {
    const { ports, link } = await withResetLink();
    renderApp(link, ports);
    await user.type(await screen.findByLabelText('New Password'), 'a1');
    const rules = within(screen.getByRole('list', { name: 'Password rules' })).getAllByRole(
      'listitem',
    );
    expect(rules.map(({ textContent }) => textContent)).toEqual([
      '12 to 20 characters: not met',
      'One uppercase letter: not met',
      'One lowercase letter: met',
      'One number: met',
      'One special character: not met',
    ]);

    await fill({ 'Confirm New Password': NEW_PASSWORD });
    await screen.findByText('The passwords must match.');
    await fill({ 'New Password': NEW_PASSWORD });
    await press('Reset Password');
    await heading('Password Reset Successfully');
    expect(await ports.identity.signIn({ ...ADA, password: NEW_PASSWORD }, false)).toMatchObject({
      email: ADA.email,
    });
  });

  it('can ask for a new link from an expired one', async () => {
    const { ports, email, link } = await withResetLink();
    email.expiresAt = 0;
    renderApp(link, ports);
    await heading('Expired Link');
    await fill({ Email: ADA.email });
    await press('Request New Link');
    await heading('Email Sent Successfully');
    expect(ports.identity.emails.filter(({ mode }) => mode === 'resetPassword')).toHaveLength(2);
  });

  it('goes to login from a link that was used', async () => {
    const { ports, email, link } = await withResetLink();
    email.used = true;
    renderApp(link, ports);
    await waitFor(() => expect(toasts()).toEqual(['The link is invalid or has already been used']));
    await heading('Log in');
  });
});
