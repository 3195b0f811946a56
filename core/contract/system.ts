import * as z from 'zod/mini';
import { anyone } from './access';
import { endpoints } from './endpoint';

export const system = endpoints({
  getHealth: {
    method: 'GET',
    path: '/health',
    summary: 'Answers 200 when the server and its database are ready',
    access: anyone,
    response: z.object({ status: z.literal('ok') }),
  },
});
