import * as z from 'zod/mini';
import { anyone, operator } from './access';
import { endpoints } from './endpoint';

export const system = endpoints({
  getHealth: {
    method: 'GET',
    path: '/health',
    summary: 'Answers 200 when the server and its database are ready',
    access: anyone,
    response: z.object({ status: z.literal('ok') }),
  },
  getPlatformCounts: {
    method: 'GET',
    path: '/platform/counts',
    summary: 'How many accounts, practices and patients the installation holds',
    access: operator,
    response: z.object({ users: z.number(), practices: z.number(), patients: z.number() }),
  },
});
