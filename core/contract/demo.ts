import * as z from 'zod/mini';
import { email } from '../rules/email';
import { anyone } from './access';
import { grant } from './auth';
import { endpoints } from './endpoint';
import { id, instant } from './shapes';

/** Served in demo mode only. */
export const demo = endpoints({
  listDemoAccounts: {
    method: 'GET',
    path: '/demo/accounts',
    summary: 'The fictional people one can sign in as',
    access: anyone,
    response: z.array(z.object({ email: z.string(), name: z.string(), description: z.string() })),
  },
  demoSignIn: {
    method: 'POST',
    path: '/demo/sign-in',
    summary: 'Sign in as a fictional person, with no password',
    access: anyone,
    body: z.object({ email: email() }),
    response: grant,
  },
  listDemoMail: {
    method: 'GET',
    path: '/demo/mailbox',
    summary: 'The latest emails that the demo would have sent',
    access: anyone,
    response: z.array(
      z.object({
        id,
        to: z.string(),
        subject: z.string(),
        paragraphs: z.array(z.string()),
        link: z.nullable(z.object({ label: z.string(), url: z.string() })),
        createdAt: instant,
      }),
    ),
  },
});
