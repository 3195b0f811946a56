import * as z from 'zod/mini';
import { UNIT_SYSTEMS } from '../metrics/units';
import { oneOf } from '../rules/choice';
import { timeZone } from '../rules/time-zone';
import { signedIn } from './access';
import { endpoints } from './endpoint';

export const preferencesForm = z.object({
  units: oneOf(UNIT_SYSTEMS),
  /** Decides a patient's day for values that are timed in UTC. */
  timeZone,
});

export type Preferences = z.output<typeof preferencesForm>;

export const preferences = endpoints({
  getPreferences: {
    method: 'GET',
    path: '/account/preferences',
    summary: "One's units and time zone",
    access: signedIn,
    response: preferencesForm,
  },
  updatePreferences: {
    method: 'PUT',
    path: '/account/preferences',
    summary: "Change one's units or time zone. Values already stored keep their day.",
    access: signedIn,
    body: z.partial(preferencesForm),
    response: preferencesForm,
  },
});
