import * as z from 'zod/mini';
import { requiredText } from '../rules/text';
import { anyone } from './access';
import { endpoints } from './endpoint';
import { done } from './shapes';

export const newPasswordNotice = endpoints({
  reportNewPassword: {
    method: 'POST',
    path: '/identity/report-new-password',
    summary: 'End every session, after a password was set at Firebase. Needs a fresh ID token.',
    access: anyone,
    body: z.object({ idToken: requiredText('The ID token is missing') }),
    response: done,
  },
});
