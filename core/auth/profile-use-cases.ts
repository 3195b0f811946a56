import type * as z from 'zod/mini';
import { ApiError } from '../client/errors';
import { calls, type UseCase } from '../client/use-case';
import { auth } from '../contract/auth';
import type { Output } from '../contract/endpoint';
import { profile } from '../contract/profile';
import type { onboardingForm } from './profile-forms';
import { toStoredSession } from './stored-session';

export const getProviderProfile = calls(profile.getProviderProfile);
export const updateProviderProfile = calls(profile.updateProviderProfile);
export const uploadPicture = calls(profile.uploadPicture);
export const getPicture = calls(profile.getPicture);

export const completeOnboarding: UseCase<
  z.input<typeof onboardingForm> & { uid: string },
  Output<typeof profile.completeOnboarding>
> =
  ({ api, identity, tokens }) =>
  async (body) => {
    const outcome = await api.call(profile.completeOnboarding, { body }).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      const message = `Onboarding completion failed: ${error.message}`;
      throw new ApiError(message, error.status, error.code, error.fields);
    });
    const stored = tokens.readSession();
    if (stored) {
      const { sessionId, uid, remember } = stored;
      const grant = await api.call(auth.refreshToken, { body: { sessionId, uid } });
      tokens.saveSession(toStoredSession(grant, remember));
    }
    // Onboarding is saved by now, so the provider's trouble must not pass for its failure.
    await identity.refreshIdToken().catch(() => null);
    return outcome;
  };
