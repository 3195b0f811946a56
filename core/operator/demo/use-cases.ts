import type { Session } from '@core/account/sessions/session';
import { adoptGrant } from '@core/account/sessions/stored-session';
import { calls, type UseCase } from '@core/client/use-case';
import { demo } from './contract';

export const listDemoAccounts = calls(demo.listDemoAccounts);
export const listDemoStory = calls(demo.listDemoStory);
export const listDemoMail = calls(demo.listDemoMail);

export const demoSignIn: UseCase<{ email: string }, Session> = (ports) => async (body) =>
  adoptGrant(ports, await ports.api.call(demo.demoSignIn, { body }), false);
