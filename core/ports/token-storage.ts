export interface StoredSession {
  customToken: string;
  sessionId: string;
  uid: string;
  /** A session that was stored before this was noted gets it at its next renewal. */
  contextId?: string;
  /** On this device's clock, so that a wrong clock cannot make the renewal late. */
  renewAt: number;
  /** Whether the session outlives the browser tab. */
  remember: boolean;
}

/** Which of the login pages someone used. */
export type UserType = 'provider' | 'patient';

/** What the login page must know again when it comes back from Google. */
export interface PendingSignIn {
  userType: UserType;
  rememberMe: boolean;
  from?: string;
  contextId?: string;
}

/** A change that was sent and not answered. What was sent, and about whom, cannot be read from it. */
export interface UnansweredAttempt {
  key: string;
  /** A checksum of who sent it, and to where. */
  mark: number;
  /** One byte of a checksum of what was sent. */
  hint: number;
  sentAt: number;
}

/** All that the product keeps on a device. Health data never goes here. */
export interface TokenStorage {
  readSession(): StoredSession | null;
  saveSession(session: StoredSession): void;
  clearSession(): void;
  /** Calls back when another tab signs in, out or over to another context. Returns the way to stop. */
  watchSession(onChange: () => void): () => void;

  readSignUpEmail(): string | null;
  saveSignUpEmail(email: string): void;
  clearSignUpEmail(): void;

  /** Shared by all tabs, and kept when they close. */
  readUnanswered(): UnansweredAttempt[];
  saveUnanswered(attempts: UnansweredAttempt[]): void;

  /** For this tab only. */
  savePendingSignIn(pending: PendingSignIn): void;
  takePendingSignIn(): PendingSignIn | null;
}
