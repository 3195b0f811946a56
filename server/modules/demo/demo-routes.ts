import { and, desc, eq, isNull } from 'drizzle-orm';
import { AuthError } from '@core/auth/auth-error';
import { demo } from '@core/contract/demo';
import { fullName } from '@core/people/name';
import { accounts } from '../../db/schema/accounts';
import { outbox } from '../../db/schema/operations';
import { conflict } from '../../http/refusal';
import { implement } from '../../http/route';
import { signInAs } from '../accounts/sessions';
import { hasSecondFactor } from '../second-factor/check-code';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, demoEmail } from './demo-accounts';

const MAILBOX_SIZE = 50;

const LISTED = Object.entries(DEMO_ACCOUNTS).map(([login, person]) => ({
  email: demoEmail(login),
  name: fullName(person),
  description: person.description,
}));

export const demoRoutes = implement(demo, {
  listDemoAccounts: async () => LISTED,

  async demoSignIn(call) {
    const { email } = call.body;
    const [account] = LISTED.some((listed) => listed.email === email)
      ? await call.db
          .select()
          .from(accounts)
          .where(and(eq(accounts.email, email), isNull(accounts.pendingRegistration)))
      : [];
    if (!account) throw new AuthError('auth/user-not-found');
    if (await hasSecondFactor(call.db, account.id)) {
      throw conflict(
        `This person has turned on two-step login. Log in as ${email} with the password ${DEMO_PASSWORD} and a code.`,
      );
    }
    return signInAs(call, account.id, { userType: 'provider' });
  },

  async listDemoMail({ db }) {
    const rows = await db.select().from(outbox).orderBy(desc(outbox.createdAt)).limit(MAILBOX_SIZE);
    return rows.flatMap(({ id, recipient, content, createdAt }) =>
      content
        ? [
            {
              id,
              to: recipient,
              subject: content.subject,
              paragraphs: content.paragraphs,
              link: content.link,
              createdAt: createdAt.toISOString(),
            },
          ]
        : [],
    );
  },
});
