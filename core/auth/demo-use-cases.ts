import { calls, type UseCase } from '../client/use-case';
import { demo } from '../contract/demo';
import type { Session } from './session';
import { adoptGrant } from './start-session';

export const listDemoAccounts = calls(demo.listDemoAccounts);
export const listDemoMail = calls(demo.listDemoMail);

export const demoSignIn: UseCase<{ email: string }, Session> = (ports) => async (body) =>
  adoptGrant(ports, await ports.api.call(demo.demoSignIn, { body }), false);
