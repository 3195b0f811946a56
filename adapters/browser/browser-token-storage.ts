import * as z from 'zod/mini';
import type { StoredSession, TokenStorage } from '@core/ports/token-storage';

const TOKEN_KEY = 'customToken';
const DETAILS_KEY = 'customTokenDetails';
const OWN_SESSION_KEY = 'hasOwnSession';
const SIGN_UP_EMAIL_KEY = 'signUpEmail';
const UNANSWERED_KEY = 'unansweredAttempts';
const PENDING_SIGN_IN_KEY = 'pendingSignIn';

const details = z.object({
  sessionId: z.string(),
  uid: z.string(),
  contextId: z.optional(z.string()),
  renewAt: z.number(),
  remember: z.boolean(),
});

const pendingSignIn = z.object({
  userType: z.enum(['provider', 'patient']),
  rememberMe: z.boolean(),
  from: z.optional(z.string()),
  contextId: z.optional(z.string()),
});

const unanswered = z.array(
  z.object({ key: z.string(), mark: z.number(), hint: z.number(), sentAt: z.number() }),
);

function parse<Value>(shape: z.ZodMiniType<Value>, json: string | null): Value | null {
  try {
    return shape.parse(JSON.parse(json ?? ''));
  } catch {
    return null;
  }
}

function readFrom(storage: Storage): StoredSession | null {
  const customToken = storage.getItem(TOKEN_KEY);
  const rest = parse(details, storage.getItem(DETAILS_KEY));
  return customToken && rest ? { customToken, ...rest } : null;
}

function clearFrom(storage: Storage): void {
  storage.removeItem(TOKEN_KEY);
  storage.removeItem(DETAILS_KEY);
}

export function createBrowserTokenStorage(): TokenStorage {
  // Once a tab has had a session of its own, it never falls back to one that another tab remembers.
  const inUse = (): Storage =>
    sessionStorage.getItem(OWN_SESSION_KEY) ? sessionStorage : localStorage;

  return {
    readSession: () => readFrom(inUse()),
    saveSession({ customToken, ...rest }) {
      clearFrom(sessionStorage);
      sessionStorage.setItem(OWN_SESSION_KEY, rest.remember ? '' : 'yes');
      const storage = inUse();
      storage.setItem(TOKEN_KEY, customToken);
      storage.setItem(DETAILS_KEY, JSON.stringify(rest));
    },
    clearSession: () => clearFrom(inUse()),
    watchSession(onChange) {
      const listener = ({ key, oldValue, newValue }: StorageEvent): void => {
        if (inUse() !== localStorage) return;
        const isOtherSession =
          parse(details, oldValue)?.sessionId !== parse(details, newValue)?.sessionId;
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

    readUnanswered: () => parse(unanswered, localStorage.getItem(UNANSWERED_KEY)) ?? [],
    saveUnanswered(attempts) {
      if (attempts.length > 0) localStorage.setItem(UNANSWERED_KEY, JSON.stringify(attempts));
      else localStorage.removeItem(UNANSWERED_KEY);
    },

    savePendingSignIn: (pending) =>
      sessionStorage.setItem(PENDING_SIGN_IN_KEY, JSON.stringify(pending)),
    takePendingSignIn() {
      const pending = parse(pendingSignIn, sessionStorage.getItem(PENDING_SIGN_IN_KEY));
      sessionStorage.removeItem(PENDING_SIGN_IN_KEY);
      return pending;
    },
  };
}
