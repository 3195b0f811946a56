import * as z from 'zod/mini';
import { UNIT_SYSTEMS } from '../metrics/units';
import { oneOf } from '../rules/choice';
import { timeZone } from '../rules/time-zone';
import { signedIn } from './access';
import { endpoints } from './endpoint';
import { againstVersion, versioned } from './record-shapes';
import { done } from './shapes';

const units = oneOf(UNIT_SYSTEMS);

const current = z.object({
  units,
  /** Decides a patient's day for values that are timed in UTC. */
  timeZone,
  /** False while the time zone follows the device. */
  isTimeZoneChosen: z.boolean(),
  ...versioned,
});

export type Preferences = z.output<typeof current>;

/** A null time zone follows the device. */
export const preferencesForm = z.object({ units, timeZone: z.nullable(timeZone) });

export const preferences = endpoints({
  getPreferences: {
    method: 'GET',
    path: '/account/preferences',
    summary: "One's units and time zone",
    access: signedIn,
    response: current,
  },
  updatePreferences: {
    method: 'PUT',
    keyed: true,
    path: '/account/preferences',
    summary: "Change one's units or time zone. Values already stored keep their day.",
    access: signedIn,
    body: z.extend(z.partial(preferencesForm), againstVersion),
    response: current,
  },
  reportTimeZone: {
    method: 'PUT',
    path: '/account/device-time-zone',
    summary: "Say which time zone one's device is in. It holds unless one was chosen.",
    access: { ...signedIn, isUpkeep: true },
    body: z.object({ timeZone }),
    response: done,
  },
});
