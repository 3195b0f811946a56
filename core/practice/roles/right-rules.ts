import { RIGHTS, type Right } from '@core/contract/rights';

interface RightInWords {
  name: string;
  description: string;
  /** The right without which this one's screens could not load. */
  needs?: Right;
}

export const RIGHTS_IN_WORDS: Readonly<Record<Right, RightInWords>> = {
  'view-patients': {
    name: 'View patients',
    description: 'See names, birth dates and contact details.',
  },
  'edit-patients': {
    name: 'Edit patients',
    description: 'Add, invite and archive patients, and correct their details.',
    needs: 'view-patients',
  },
  'view-charts': {
    name: 'View charts',
    description: 'Read health profiles, medications, results, notes and care plans.',
    needs: 'view-patients',
  },
  'edit-charts': {
    name: 'Edit charts',
    description:
      'Change health profiles and medications, enter results, and write notes and plans.',
    needs: 'view-charts',
  },
  'review-labs': {
    name: 'Review labs',
    description: 'Sign off lab results, and set the practice’s optimal ranges.',
    needs: 'view-charts',
  },
  'view-appointments': {
    name: 'View appointments',
    description: 'See the calendar and who is booked.',
    needs: 'view-patients',
  },
  'manage-appointments': {
    name: 'Manage appointments',
    description: 'Book, move and cancel visits.',
    needs: 'view-appointments',
  },
  messages: {
    name: 'Messages',
    description: 'Read and answer messages from patients.',
    needs: 'view-patients',
  },
  'manage-staff': {
    name: 'Manage staff',
    description: 'Invite, approve, edit, deactivate and remove colleagues.',
  },
  'manage-roles': {
    name: 'Manage roles',
    description: 'Create, change and delete roles, and move people into them.',
  },
  'manage-practice': {
    name: 'Manage practice',
    description: 'Change the name, logo, contact details and branches.',
  },
  'manage-billing': {
    name: 'Manage billing',
    description: 'Change the subscription and see invoices.',
  },
  'view-audit-log': {
    name: 'View audit log',
    description: 'See who opened or changed what, and when.',
    needs: 'view-patients',
  },
  'patient-billing': {
    name: 'Bill patients',
    description: 'Set fees, invoice visits, record payments and refunds, and see the takings.',
    needs: 'view-patients',
  },
};

function chainOf(right: Right): Right[] {
  const { needs } = RIGHTS_IN_WORDS[right];
  return needs ? [right, ...chainOf(needs)] : [right];
}

/** The rights with all that they need, once each and in the usual order. Every role holds such a set. */
export function withNeededRights(rights: readonly Right[]): Right[] {
  const needed = new Set(rights.flatMap(chainOf));
  return RIGHTS.filter((right) => needed.has(right));
}

/** Taking a right away also takes those that need it. */
export function withoutRight(rights: readonly Right[], taken: Right): Right[] {
  return rights.filter((right) => !chainOf(right).includes(taken));
}

/** What a role lets its holder do. Being an Owner counts for more than having every right. */
export interface Power {
  rights: readonly Right[];
  isOwner: boolean;
}

/** In words, what `holder` lacks of `wanted`. */
export function shortfall(holder: Power, wanted: Power): string[] {
  if (wanted.isOwner && !holder.isOwner) return ['Owner'];
  return wanted.rights
    .filter((right) => !holder.rights.includes(right))
    .map((right) => RIGHTS_IN_WORDS[right].name);
}

/** Whether `holder` may hand out a role, change it, or act on someone who has it. */
export function covers(holder: Power, wanted: Power): boolean {
  return shortfall(holder, wanted).length === 0;
}
