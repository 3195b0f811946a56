import { calls } from '../client/use-case';
import { preferences } from '../contract/preferences';

export const getPreferences = calls(preferences.getPreferences);
export const updatePreferences = calls(preferences.updatePreferences);
export const reportTimeZone = calls(preferences.reportTimeZone);
