import { afterEach, describe, expect, it, vi } from 'vitest';
import { AuthError } from '@core/account/sign-in/auth-error';
import { signInExchange } from '@core/account/sign-in/contract';
import { signInWithGoogle } from '@core/account/sign-in/google-sign-in';
import { resendVerification, signIn } from '@core/account/sign-in/sign-in';
import { signUpEmail } from '@core/account/sign-in/sign-up-email';
import { ADA, grant, memoryPorts, SESSION_ID, UID, withLogin } from '../../support/memory-ports';

const { exchangeIdToken } = signInExchange;

async function setUp({ verified = true } = {}) {
  const ports = await withLogin(memoryPorts(), { verified });
  ports.http.answer(exchangeIdToken, () => grant());
  return ports;
}

afterEach(() => void vi.useRealTimers());

describe('signIn', () => {
  it('exchanges the ID token as a provider on the web, with no bearer', async () => {
    const ports = await setUp();
    await signIn(ports)(ADA);
    expect(ports.http.requests).toEqual([
      {
        method: 'POST',
        url: '/auth/google-signin',
        body: {
          idToken: 'memory:ada@example.com',
          userType: 'provider',
          platform: 'web',
          rememberMe: false,
        },
      },
    ]);
  });

  it('stores the token, to be renewed five minutes before its hour is up', async () => {
    vi.setSystemTime('2026-03-14T10:00:00Z');
    const ports = await setUp();
    expect(await signIn(ports)(ADA)).toMatchObject({
      requiresEmailVerification: false,
      requiresOnboarding: false,
      session: { user: { email: 'ada@example.com' } },
    });
    expect(ports.tokens.readSession()).toEqual({
      customToken: 'granted',
      contextId: '11111111-1111-4111-8111-111111111111',
      sessionId: SESSION_ID,
      uid: UID,
      renewAt: Date.parse('2026-03-14T10:55:00Z'),
      remember: false,
    });
  });

  it('passes remember-me and the user type on', async () => {
    const ports = await setUp();
    await signIn(ports)({ ...ADA, rememberMe: true, userType: 'patient' });
    expect(ports.http.requests[0]?.body).toMatchObject({ rememberMe: true, userType: 'patient' });
    expect(ports.tokens.readSession()?.remember).toBe(true);
  });

  it('signs in someone who still owes onboarding, and says so', async () => {
    const ports = await setUp();
    ports.http.answer(exchangeIdToken, () => grant({ requiresOnboarding: true }));
    expect(await signIn(ports)(ADA)).toMatchObject({ requiresOnboarding: true });
    expect(ports.tokens.readSession()).not.toBeNull();
  });

  it('keeps the sign-up email through a failed login, and forgets it after a good one', async () => {
    const ports = await setUp();
    ports.tokens.saveSignUpEmail(ADA.email);
    await expect(signIn(ports)({ ...ADA, password: 'wrong' })).rejects.toThrow('Invalid password');
    expect(signUpEmail(ports).read()).toBe('ada@example.com');
    await signIn(ports)(ADA);
    expect(signUpEmail(ports).read()).toBeNull();
  });

  it('signs out of the identity provider when the server refuses', async () => {
    const ports = await setUp();
    ports.http.refuse(exchangeIdToken, 422, { message: 'This account has been disabled.' });
    await expect(signIn(ports)(ADA)).rejects.toThrow('This account has been disabled.');
    expect(ports.identity.isSignedIn()).toBe(false);
    expect(ports.tokens.readSession()).toBeNull();
  });

  it('signs an unverified person out again without calling the server', async () => {
    const ports = await setUp({ verified: false });
    expect(await signIn(ports)(ADA)).toEqual({
      requiresEmailVerification: true,
      email: 'ada@example.com',
      message: 'Please check your email to verify your account before logging in.',
    });
    expect(ports.identity.isSignedIn()).toBe(false);
    expect(ports.http.requests).toEqual([]);
  });

  it.each([
    ['no new link to an account of exactly one day', '2026-03-15T10:00:00Z', 0],
    ['a new link to an account older than one day', '2026-03-15T10:00:01Z', 1],
  ])('sends %s', async (_, later, links) => {
    vi.setSystemTime('2026-03-14T10:00:00Z');
    const ports = await setUp({ verified: false });
    vi.setSystemTime(later);
    await signIn(ports)(ADA);
    expect(ports.identity.emails).toHaveLength(links);
  });
});

describe('resendVerification', () => {
  it('sends a link and leaves the person signed out', async () => {
    const ports = await setUp({ verified: false });
    expect(await resendVerification(ports)(ADA)).toEqual({ alreadyVerified: false });
    expect(ports.identity.emails).toMatchObject([{ to: ADA.email, mode: 'verifyEmail' }]);
    expect(ports.identity.isSignedIn()).toBe(false);
  });

  it('sends nothing without the password', async () => {
    const ports = await setUp({ verified: false });
    await expect(resendVerification(ports)({ ...ADA, password: 'x' })).rejects.toThrow(
      'Invalid password',
    );
    expect(ports.identity.emails).toEqual([]);
  });

  it('sends no second link to a verified address', async () => {
    const ports = await setUp();
    expect(await resendVerification(ports)(ADA)).toEqual({ alreadyVerified: true });
    expect(ports.identity.emails).toHaveLength(1);
  });
});

describe('signInWithGoogle', () => {
  const person = {
    email: ADA.email,
    emailVerified: true,
    hasSocialLink: true,
    createdAt: new Date(),
    idToken: 'google',
  };

  async function withGoogle(found) {
    const ports = await setUp();
    const google = { signIn: async () => found, takeRedirectResult: async () => null };
    return { ...ports, identity: { ...ports.identity, google } };
  }

  it('is refused where Google is not configured', async () => {
    await expect(signInWithGoogle(memoryPorts())({})).rejects.toThrow(
      'Google sign-in is not enabled',
    );
  });

  it('starts a session, remembered if asked', async () => {
    const ports = await withGoogle(person);
    await signInWithGoogle(ports)({ rememberMe: true });
    expect(ports.tokens.readSession()).toMatchObject({ customToken: 'granted', remember: true });
  });

  it('refuses a Google user with no email', async () => {
    const ports = await withGoogle({ ...person, email: null });
    await expect(signInWithGoogle(ports)({})).rejects.toThrow('Google sign-in processing failed');
    expect(ports.http.requests).toEqual([]);
  });

  it('has no result while the page is leaving for Google', async () => {
    expect(await signInWithGoogle(await withGoogle(null))({})).toBeNull();
  });
});

describe("an identity provider's code", () => {
  it.each([
    ['email-already-in-use', 'An account with this email already exists'],
    ['popup-closed-by-user', 'Sign-in was cancelled'],
    ['popup-blocked', 'Popup was blocked. Please allow popups and try again'],
    [
      'account-exists-with-different-credential',
      'An account already exists with the same email but different sign-in method',
    ],
    ['operation-not-allowed', 'Google sign-in is not enabled'],
    ['user-not-found', 'No account found with this email address'],
    ['wrong-password', 'Invalid password'],
    ['invalid-email', 'Invalid email address'],
    ['weak-password', 'Password should be at least 6 characters'],
    ['too-many-requests', 'Too many failed attempts. Please try again later'],
    ['social-account-not-found', 'No account found for this Google login. Please sign up first.'],
    ['expired-action-code', 'The link has expired. Please request a new one.'],
    ['invalid-action-code', 'The link is invalid or has already been used'],
    ['user-disabled', 'This account has been disabled.'],
    ['never-heard-of', 'Authentication failed. Please try again'],
  ])('%s reads "%s"', (code, message) => {
    expect(AuthError.fromProviderCode(`auth/${code}`).message).toBe(message);
  });
});
