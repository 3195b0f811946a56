import type { UseCase } from '../client/use-case';
import type { UserType } from '../contract/sign-in';
import type { Credentials } from '../ports/identity-provider';
import { isProven, startSession, unverified, type SignInResult } from './start-session';

const RESEND_AFTER_MS = 24 * 60 * 60 * 1000;

interface Choices {
  userType?: UserType;
  rememberMe?: boolean;
}

export const signIn: UseCase<Credentials & Choices, SignInResult> =
  (ports) =>
  async ({ email, password, userType = 'provider', rememberMe = false }) => {
    const { identity, tokens } = ports;
    const person = await identity.signIn({ email, password }, rememberMe);
    if (!isProven(person)) {
      try {
        const firstLinkHasExpired = Date.now() - person.createdAt.getTime() > RESEND_AFTER_MS;
        if (firstLinkHasExpired) await identity.sendVerificationEmail(person);
      } finally {
        await identity.signOut();
      }
      return unverified(email);
    }
    const result = await startSession(ports, person, { userType, rememberMe });
    tokens.clearSignUpEmail();
    return result;
  };

/** Asks for the password, so that nobody can have links sent to an address that is not theirs. */
export const resendVerification: UseCase<Credentials, { alreadyVerified: boolean }> =
  ({ identity }) =>
  async (credentials) => {
    const person = await identity.signIn(credentials, false);
    try {
      if (!person.emailVerified) await identity.sendVerificationEmail(person);
      return { alreadyVerified: person.emailVerified };
    } finally {
      await identity.signOut();
    }
  };
