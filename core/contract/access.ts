import type { Intent, Part } from './parts';
import type { Right } from './rights';

/** Who may call an endpoint. The server's gate enforces these; see docs/developing/server.md. */
export type Access =
  | PublicAccess
  | SessionAccess
  | OperatorAccess
  | StaffAccess
  | PatientAccess
  | RecordAccess
  | ChartAccess
  | SearchAccess;

export interface PublicAccess {
  kind: 'public';
}

/** Anyone signed in, acting on their own account. */
export interface SessionAccess {
  kind: 'session';
  /** Only renewal and logout accept a bearer whose hour is over. */
  allowsExpiredToken?: true;
  /** Open to staff who have yet to set up the second factor that their practice requires. */
  beforeSecondFactor?: true;
  /** The app sends it by itself: it is not audited, and is no sign of activity. */
  isUpkeep?: true;
}

export interface OperatorAccess {
  kind: 'operator';
}

/** A member of a practice, acting on that practice. */
export interface StaffAccess {
  kind: 'staff';
  right: Right | null;
}

/** A patient or their guardian or carer, doing what no practice may do for them. */
export interface PatientAccess {
  kind: 'patient';
  /** Closed to guardians and carers. */
  inPerson?: true;
  allowsDeleted?: true;
}

/** One patient's record: the patient, or staff with a care link and the right for that part. */
export interface RecordAccess {
  kind: 'record';
  intent: Intent;
  /** `section` takes the part from the path. */ part: Part | 'section' | Beyond;
  /** Open to its patient even after they deleted the account. */
  allowsDeleted?: true;
}

/**
 * What is no one part, and the right that staff need for it. `chart` is a view across parts, each
 * checked as it is read, or what a practice writes itself.
 */
export const BEYOND_PARTS = {
  chart: 'view-charts',
  messages: 'messages',
  forms: 'edit-charts',
  'form-requests': 'view-patients',
  billing: 'patient-billing',
} as const;

type Beyond = keyof typeof BEYOND_PARTS;

export function isBeyondParts(part: RecordAccess['part']): part is Beyond {
  return part in BEYOND_PARTS;
}

/** A practice's own handling of one of its patients, such as an invitation. */
export interface ChartAccess {
  kind: 'chart';
  right: Right;
}

/** Every record in reach: a patient's own, or those of a practice whose caller has the right. */
export interface SearchAccess {
  kind: 'search';
  right: Right;
}

export const anyone: PublicAccess = { kind: 'public' };
export const signedIn: SessionAccess = { kind: 'session' };
export const beforeSecondFactor: SessionAccess = { kind: 'session', beforeSecondFactor: true };
export const operator: OperatorAccess = { kind: 'operator' };
export const thePatient: PatientAccess = { kind: 'patient' };
export const inPerson: PatientAccess = { kind: 'patient', inPerson: true };

export function staffWith(right: Right | null): StaffAccess {
  return { kind: 'staff', right };
}

export function reads(part: RecordAccess['part']): RecordAccess {
  return { kind: 'record', intent: 'read', part };
}

export function writes(part: Part | 'section' | 'messages' | 'forms'): RecordAccess {
  return { kind: 'record', intent: 'write', part };
}

export function chartWith(right: Right): ChartAccess {
  return { kind: 'chart', right };
}

export function searchesWith(right: Right): SearchAccess {
  return { kind: 'search', right };
}
