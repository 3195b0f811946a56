import type { Services } from '@server/services/services';

/** Everyone here is fictional. */
export const DEMO_ACCOUNTS = {
  clinician: {
    firstName: 'Imani',
    lastName: 'Okafor',
    description: 'Clinician at Juniper Hill Health',
  },
  patient: {
    firstName: 'Nora',
    lastName: 'Bélanger',
    description: 'Patient, with two years of results',
  },
  parent: {
    firstName: 'Renata',
    lastName: 'Solano',
    description: 'Parent of twins, with no record of her own',
  },
  owner: { firstName: 'Daniel', lastName: 'Reyes', description: 'Owner of Juniper Hill Health' },
  frontdesk: {
    firstName: 'Priya',
    lastName: 'Raman',
    description: 'Front desk, who sees nothing clinical',
  },
  operator: { firstName: 'Sam', lastName: 'Whitlock', description: 'Platform operator' },
  'other-owner': {
    firstName: 'Helen',
    lastName: 'Marsh',
    description: 'Owner of a second practice',
  },
  'other-patient': {
    firstName: 'Tomas',
    lastName: 'Lindqvist',
    description: 'Patient of the second practice',
  },
} as const;

export type DemoLogin = keyof typeof DEMO_ACCOUNTS;

export const DEMO_LOGINS = Object.keys(DEMO_ACCOUNTS).filter(
  (key): key is DemoLogin => key in DEMO_ACCOUNTS,
);

export function loginEmail({ demoLogins }: Services, login: string): string {
  return `${login}@${demoLogins.domain}`;
}

/** For a person or a practice that nobody logs in as. */
export function demoEmail(name: string): string {
  return `${name}@demo.example`;
}
