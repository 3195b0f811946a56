import { and, desc, eq, isNull } from 'drizzle-orm';
import { AuthError } from '@core/account/sign-in/auth-error';
import type { Output } from '@core/contract/endpoint';
import { demo } from '@core/operator/demo/contract';
import { fullName } from '@core/people/name';
import { accounts } from '@server/db/schema/accounts';
import { outbox } from '@server/db/schema/operations';
import { conflict } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { hasSecondFactor } from '@server/modules/account/security/check-code';
import { signInAs } from '@server/modules/account/sessions/sessions';
import { openMail } from '@server/services/mail/sealed-link';
import type { Services } from '@server/services/services';
import { DEMO_ACCOUNTS, loginEmail } from './demo-accounts';
import { readStory } from './story';

const MAILBOX_SIZE = 50;

function listAccounts(services: Services): Output<typeof demo.listDemoAccounts> {
  return Object.entries(DEMO_ACCOUNTS).map(([login, person]) => ({
    email: loginEmail(services, login),
    name: fullName(person),
    description: person.description,
  }));
}

export const demoRoutes = implement(demo, {
  listDemoAccounts: async ({ services }) => listAccounts(services),

  listDemoStory: readStory,

  async demoSignIn(call) {
    const { email } = call.body;
    const [account] = listAccounts(call.services).some((listed) => listed.email === email)
      ? await call.db
          .select()
          .from(accounts)
          .where(and(eq(accounts.email, email), isNull(accounts.pendingRegistration)))
      : [];
    if (!account) throw new AuthError('auth/user-not-found');
    if (await hasSecondFactor(call.db, account.id)) {
      throw conflict(
        `This person has turned on two-step login. Log in as ${email} with the password ${call.services.demoLogins.password} and a code.`,
      );
    }
    return signInAs(call, account.id, { userType: 'provider' });
  },

  async listDemoMail({ db, services }) {
    const rows = await db.select().from(outbox).orderBy(desc(outbox.createdAt)).limit(MAILBOX_SIZE);
    const listed = rows.map(async ({ id, recipient, content, createdAt }) => {
      if (!content) return [];
      const { to, subject, paragraphs, link } = await openMail(
        services.mailLinks,
        recipient,
        content,
      );
      return [{ id, to, subject, paragraphs, link, createdAt: createdAt.toISOString() }];
    });
    return (await Promise.all(listed)).flat();
  },
});
