import type { Right } from '../practice/rights';
import type { Intent, Part } from '../record/parts';

/** Who may call an endpoint. The server's gate enforces these; see docs/architecture.md. */
export type Access =
  | PublicAccess
  | SessionAccess
  | OperatorAccess
  | StaffAccess
  | PatientAccess
  | RecordAccess
  | ChartAccess;

export interface PublicAccess {
  kind: 'public';
}

/** Anyone signed in, acting on their own account. */
export interface SessionAccess {
  kind: 'session';
  /** Only renewal and logout accept a bearer whose hour is over. */
  allowsExpiredToken?: true;
}

export interface OperatorAccess {
  kind: 'operator';
}

/** A member of a practice, acting on that practice. */
export interface StaffAccess {
  kind: 'staff';
  right: Right | null;
}

/** A patient, doing what nobody may do for them. */
export interface PatientAccess {
  kind: 'patient';
  allowsDeleted?: true;
}

/** One patient's record: the patient, or staff with a care link and the right for that part. */
export interface RecordAccess {
  kind: 'record';
  intent: Intent;
  /** `section` takes the part from the path. `intake` spans sections, and each is checked as read. */
  part: Part | 'section' | 'intake';
}

/** A practice's own handling of one of its patients, such as an invitation. */
export interface ChartAccess {
  kind: 'chart';
  right: Right;
}

export const anyone: PublicAccess = { kind: 'public' };
export const signedIn: SessionAccess = { kind: 'session' };
export const operator: OperatorAccess = { kind: 'operator' };
export const thePatient: PatientAccess = { kind: 'patient' };

export function staffWith(right: Right | null): StaffAccess {
  return { kind: 'staff', right };
}

export function reads(part: RecordAccess['part']): RecordAccess {
  return { kind: 'record', intent: 'read', part };
}

export function writes(part: Part | 'section'): RecordAccess {
  return { kind: 'record', intent: 'write', part };
}

export function chartWith(right: Right): ChartAccess {
  return { kind: 'chart', right };
}
