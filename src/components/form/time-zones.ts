import type { Options } from '@core/rules/choice';

const IN_THE_US: Options = {
  'America/New_York': 'Eastern Time (New York)',
  'America/Chicago': 'Central Time (Chicago)',
  'America/Denver': 'Mountain Time (Denver)',
  'America/Phoenix': 'Arizona Time (Phoenix)',
  'America/Los_Angeles': 'Pacific Time (Los Angeles)',
  'America/Anchorage': 'Alaska Time (Anchorage)',
  'Pacific/Honolulu': 'Hawaii Time (Honolulu)',
};

export function describeTimeZone(zone: string): string {
  return IN_THE_US[zone] ?? zone.replaceAll('_', ' ');
}

/** The usual ones first. `current` is included because browsers differ in the names that they list. */
export function timeZoneOptions(current: string): Options {
  const zones = [...Object.keys(IN_THE_US), current, ...Intl.supportedValuesOf('timeZone')];
  return Object.fromEntries(zones.map((zone) => [zone, describeTimeZone(zone)]));
}
