import * as z from 'zod/mini';
import type { StoredSession, TokenStorage } from '@core/ports/token-storage';

const TOKEN_KEY = 'customToken';
const DETAILS_KEY = 'customTokenDetails';
const SIGN_UP_EMAIL_KEY = 'signUpEmail';

const details = z.object({
  sessionId: z.string(),
  uid: z.string(),
  renewAt: z.number(),
  remember: z.boolean(),
});

function parseDetails(json: string | null): z.output<typeof details> | null {
  try {
    return details.parse(JSON.parse(json ?? ''));
  } catch {
    return null;
  }
}

function readFrom(storage: Storage): StoredSession | null {
  const customToken = storage.getItem(TOKEN_KEY);
  const rest = parseDetails(storage.getItem(DETAILS_KEY));
  return customToken && rest ? { customToken, ...rest } : null;
}

function clearFrom(storage: Storage): void {
  storage.removeItem(TOKEN_KEY);
  storage.removeItem(DETAILS_KEY);
}

export function createBrowserTokenStorage(): TokenStorage {
  // A tab's own session comes first, so that signing out of it leaves another tab's alone.
  const inUse = (): Storage => (readFrom(sessionStorage) ? sessionStorage : localStorage);

  return {
    readSession: () => readFrom(inUse()),
    saveSession({ customToken, ...rest }) {
      if (rest.remember) clearFrom(sessionStorage);
      const storage = rest.remember ? localStorage : sessionStorage;
      storage.setItem(TOKEN_KEY, customToken);
      storage.setItem(DETAILS_KEY, JSON.stringify(rest));
    },
    clearSession: () => clearFrom(inUse()),
    watchSession(onChange) {
      const listener = ({ key, oldValue, newValue }: StorageEvent): void => {
        if (inUse() !== localStorage) return;
        const isOtherSession =
          parseDetails(oldValue)?.sessionId !== parseDetails(newValue)?.sessionId;
        // The key is null when the whole storage was cleared.
        if (key === null || (key === DETAILS_KEY && isOtherSession)) onChange();
      };
      window.addEventListener('storage', listener);
      return () => window.removeEventListener('storage', listener);
    },

    // The verification link opens in a new tab, which sessionStorage would not reach.
    readSignUpEmail: () => localStorage.getItem(SIGN_UP_EMAIL_KEY),
    saveSignUpEmail: (email) => localStorage.setItem(SIGN_UP_EMAIL_KEY, email),
    clearSignUpEmail: () => localStorage.removeItem(SIGN_UP_EMAIL_KEY),
  };
}
