import { AuthError } from '@core/account/sign-in/auth-error';
import type { UseCase } from '@core/client/use-case';
import type { Credentials } from '@core/ports/identity-provider';
import { practiceExport } from './contract';

/** The address of the download. Null when the page is leaving for Google, whose popup was blocked. */
export const allowPracticeExport: UseCase<Credentials | 'google', string | null> =
  ({ api, identity, tokens }) =>
  async (proof) => {
    const remember = tokens.readSession()?.remember ?? false;
    const proven =
      proof === 'google'
        ? await identity.google?.signIn(remember)
        : await identity.signIn(proof, remember);
    if (proven === undefined) throw new AuthError('auth/operation-not-allowed');
    if (proven === null) return null;
    const body = { idToken: proven.idToken };
    return (await api.call(practiceExport.allowPracticeExport, { body })).url;
  };
