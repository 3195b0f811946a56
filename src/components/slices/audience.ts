import { actingFor, hasRight, type Context } from '@core/account/sessions/session';
import type { Right } from '@core/contract/rights';

/** Who is offered a screen, a link or a card. */
export type Audience = (context: Context) => boolean;

/** Even someone who has deleted their account. */
export const anyone: Audience = () => true;

export const everyoneActive: Audience = (context) =>
  context.kind !== 'patient' || !context.deletedAt;

/** The patient, or a guardian or carer who acts for them. */
export const thePatient: Audience = (context) => context.kind === 'patient' && !context.deletedAt;

export const inPerson: Audience = (context) => thePatient(context) && !actingFor(context);

export const anyStaff: Audience = ({ kind }) => kind === 'staff';

export const theOperator: Audience = ({ kind }) => kind === 'operator';

export function staffWith(right: Right): Audience {
  return (context) => hasRight(context, right);
}

export function patientOrStaffWith(right: Right): Audience {
  return (context) => thePatient(context) || hasRight(context, right);
}

export const chartReaders = patientOrStaffWith('view-charts');

/** Staff who may open a patient, but see nothing clinical. */
export const clerks: Audience = (context) =>
  hasRight(context, 'view-patients') && !chartReaders(context);

export function clerksWith(right: Right): Audience {
  return (context) => clerks(context) && hasRight(context, right);
}
