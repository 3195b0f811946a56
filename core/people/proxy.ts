import type { CalendarDate } from '../time/calendar-date';

/** A proxy acts for a patient with a login of their own. A practice appoints a guardian, and an adult a carer. */
export const PROXY_ROLES = { guardian: 'Guardian', carer: 'Carer' } as const;

export type ProxyRole = keyof typeof PROXY_ROLES;

/** `held` waits for someone who may view the chart. Only `active` opens anything. */
export const PROXY_STATUSES = {
  named: 'No access',
  held: 'Waits for release',
  invited: 'Invited',
  active: 'Has access',
  ended: 'Access ended',
} as const;

export type ProxyStatus = keyof typeof PROXY_STATUSES;

/** The age at which a guardian's access ends, which each practice sets. */
export const GUARDIAN_AGE = { least: 12, usual: 18, most: 21 };

export const ADULT_AGE = 18;

/** Someone who was born on February 29 has it on March 1 in other years. */
export function birthdayAt(birthDate: CalendarDate, age: number): CalendarDate {
  const birthday = new Date(`${birthDate}T00:00:00Z`);
  birthday.setUTCFullYear(birthday.getUTCFullYear() + age);
  return birthday.toISOString().slice(0, 10);
}
