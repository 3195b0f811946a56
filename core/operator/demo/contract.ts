import * as z from 'zod/mini';
import { grant } from '@core/account/sessions/contract';
import { anyone } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { id, instant } from '@core/contract/shapes';
import { email } from '@core/rules/email';

const topic: Topic = {
  chapter: 'Demo',
  introduction: 'Only on a server that runs the demo.',
  subject: 'the demo',
};

const chapter = z.object({
  title: z.string(),
  text: z.string(),
  /** The screen that shows it. */
  path: z.string(),
  /** Whose screen that is. Null for a public page. */
  as: z.nullable(z.object({ email: z.string(), name: z.string() })),
});

export type Chapter = z.output<typeof chapter>;

/** Served in demo mode only. */
export const demo = endpoints(topic, {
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
  listDemoStory: {
    method: 'GET',
    path: '/demo/story',
    summary: 'One fictional patient’s story, with the screen that shows each step',
    access: anyone,
    response: z.array(chapter),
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
