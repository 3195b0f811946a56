import { and, eq } from 'drizzle-orm';
import type { Chapter } from '@core/operator/demo/contract';
import { fullName } from '@core/people/name';
import { only } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { patientAccounts } from '@server/db/schema/patients';
import type { Backend } from '@server/http/route';
import { DEMO_ACCOUNTS, loginEmail, type DemoLogin } from './demo-accounts';

/** `{chart}` in a path stands for the address of Nora's chart. */
const CHAPTERS: (Omit<Chapter, 'as'> & { as: DemoLogin | null })[] = [
  {
    title: 'She finds the practice',
    text: 'Two years ago, Nora Bélanger was tired all day. A new patient books on the practice’s own page, for herself or for her children.',
    as: null,
    path: '/book/juniper-hill',
  },
  {
    title: 'She tells her history once',
    text: 'She answered the intake before her first visit, and has kept it up since. The record is hers, and any practice that she chooses can read it.',
    as: 'patient',
    path: '/intake',
  },
  {
    title: 'The labs explain it',
    text: 'Her TSH was 9.84, her ferritin 7 and her vitamin D 17. Each later report, from whichever lab, joined the same trends.',
    as: 'clinician',
    path: '{chart}/labs',
  },
  {
    title: 'Treatment, and what followed',
    text: 'She began levothyroxine, the dose was raised twice, and her TSH fell after each step. The timeline sets the doses above her results and her daily steps.',
    as: 'clinician',
    path: '{chart}/timeline?show=lab.tsh,lab.ferritin,metric.steps',
  },
  {
    title: 'Is it working?',
    text: 'Her treatments state what they should change, and by when. Levothyroxine met its target and psyllium did not. A trial of earlier evenings is judged by her ring’s sleep scores.',
    as: 'clinician',
    path: '{chart}/trials',
  },
  {
    title: 'Her day',
    text: 'Her home says what to take and when, with the iron kept apart from the thyroid tablet. It also shows a form that she has yet to sign.',
    as: 'patient',
    path: '/',
  },
  {
    title: 'Something has changed',
    text: 'Her iron was cut nine months ago. Now her ferritin is down to 27, and she writes that the tiredness is creeping back. The chart opens with that.',
    as: 'clinician',
    path: '{chart}',
  },
  {
    title: 'The visit',
    text: 'Choose “Write a note”. A new dose, an order or a prescription that you enter beside the note writes itself into it, and into her plan.',
    as: 'clinician',
    path: '{chart}/notes',
  },
  {
    title: 'Between visits',
    text: 'She asks questions without a phone call, and the answers stay in her chart.',
    as: 'patient',
    path: '/messages',
  },
  {
    title: 'The bill',
    text: 'Her last visit is still to be paid. She can pay online, and download a superbill for her insurer. The front desk sees the amount, and never the diagnosis.',
    as: 'patient',
    path: '/bills',
  },
  {
    title: 'Others like her',
    text: 'Two patients who also take levothyroxine have slipped away. The saved search “Thyroid recall” finds them, and can invite them to book.',
    as: 'clinician',
    path: '/cohorts',
  },
  {
    title: 'What works here',
    text: 'Her trials count towards the practice’s outcomes, for each treatment and measure.',
    as: 'owner',
    path: '/outcomes',
  },
  {
    title: 'It stays hers',
    text: 'She sees who has opened her record. She can withhold any part of it, or take all of it elsewhere.',
    as: 'patient',
    path: '/who-opened',
  },
];

export async function readStory({ db, services }: Backend): Promise<Chapter[]> {
  const { patientId } = only(
    await db
      .select({ patientId: patientAccounts.patientId })
      .from(patientAccounts)
      .innerJoin(accounts, eq(accounts.id, patientAccounts.accountId))
      .where(
        and(
          eq(accounts.email, loginEmail(services, 'patient')),
          eq(patientAccounts.relationship, 'self'),
        ),
      ),
  );
  return CHAPTERS.map(({ as, path, ...words }) => ({
    ...words,
    path: path.replace('{chart}', `/patients/${patientId}`),
    as: as && { email: loginEmail(services, as), name: fullName(DEMO_ACCOUNTS[as]) },
  }));
}
