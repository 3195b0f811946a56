import { expect, it } from 'vitest';
import { matching } from '@/app/palette/command';
import { SLICES } from '@/app/slices';
import { RECORD_GROUPS } from '@/components/slices/groups';

const tabs = SLICES.flatMap((slice) => slice.tabs ?? []);

it('gives a chart at most eight tabs, Summary among them, with at most five parts each', () => {
  const groups = Object.keys(RECORD_GROUPS);
  expect(['summary', ...groups].length).toBeLessThanOrEqual(8);
  for (const group of groups) {
    const parts = new Set(tabs.filter(({ under }) => under === group).map(({ to }) => to));
    expect(parts.size, group).toBeLessThanOrEqual(5);
  }
});

it('declares a way to every screen, so that the palette finds it', () => {
  const offered = SLICES.flatMap(
    ({ menu = [], destinations = [], settings = [], actions = [] }) => [
      ...[...menu, ...destinations, ...settings, ...tabs].map(({ to }) => to),
      ...actions.map(({ opens }) => opens),
    ],
  );
  const unoffered = SLICES.flatMap(({ screens = [] }) => screens)
    .map(({ path }) => `/${path.replace('/*', '')}`)
    .filter((address) => !address.includes(':') && !offered.includes(address));
  // The dashboard leads there for as long as it is unfinished.
  expect(unoffered).toEqual(['/onboarding']);
});

it.each([
  ['bill', ['Billing', 'Patient billing', 'New invoice']],
  [' PAT  bil ', ['Patient billing']],
  ['illing', []],
  ['李', []],
])('finds "%s" at the start of words, and in labels first', (typed, labels) => {
  const commands = [
    { label: 'New invoice', keywords: 'bill' },
    { label: 'Patient billing' },
    { label: 'Billing' },
  ];
  expect(matching(typed, commands).map(({ label }) => label)).toEqual(labels);
});
