import { screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { notifications } from '@core/account/notifications/contract';
import type { Context } from '@core/account/sessions/session';
import { dashboards } from '@core/chart/dashboards/contract';
import { grant } from '../support/memory-ports';
import { button, heading, renderApp, signedIn } from '../support/render-app';

const id = '00000000-0000-4000-8000-000000000001';
const NOTHING = {
  gettingStarted: [],
  figures: [],
  countedAt: null,
  today: null,
  unfinishedIntakes: null,
  activities: [],
  alerts: [],
};
const NO_RIGHTS: Context = {
  kind: 'staff',
  id,
  practice: { id, practiceId: 'K7M2QX', name: 'Juniper Clinic' },
  role: 'Observer',
  rights: [],
};

function as(context: Context) {
  return signedIn(grant({ session: { ...grant().session, context } }));
}

it.each([
  [99, '99'],
  [100, '99+'],
])('shows %i unread notifications as %s', async (count, badge) => {
  const ports = signedIn();
  ports.http.answer(notifications.countUnreadNotifications, () => ({ count }));
  renderApp('/settings', ports);
  expect((await button(`Notifications, ${badge} unread`)).textContent).toBe(badge);
});

it('gives a percent only where there is a base', async () => {
  const ports = as({ ...NO_RIGHTS, rights: ['view-patients'] });
  ports.http.answer(dashboards.getPracticeDashboard, () => ({
    ...NOTHING,
    figures: [
      { key: 'patients', value: 1250, previous: 1000, percentChange: 25 },
      { key: 'newPatients', value: 250, previous: 0, percentChange: null },
    ],
  }));
  renderApp('/', ports);
  expect(await screen.findByRole('region', { name: 'Patients' })).toHaveTextContent(
    '1,250+25% vs. 30 days ago',
  );
  expect(screen.getByRole('region', { name: 'New Patients' })).toHaveTextContent(
    '250None in the 30 days before',
  );
});

it('says when shared figures were counted', async () => {
  const ports = as({ ...NO_RIGHTS, rights: ['view-patients'] });
  ports.http.answer(dashboards.getPracticeDashboard, () => ({
    ...NOTHING,
    figures: [{ key: 'patients', value: 1250, previous: 1000, percentChange: 25 }],
    countedAt: '2026-03-14T12:00:00Z',
  }));
  renderApp('/', ports);
  await screen.findByRole('region', { name: 'Patients' });
  expect(screen.getByText(/^Counted .*2026.* a minute old/)).toBeVisible();
});

it('offers a role with no rights only what it can open', async () => {
  const ports = as(NO_RIGHTS);
  ports.http.answer(dashboards.getPracticeDashboard, () => NOTHING);
  renderApp('/', ports);
  const tiles = within(await screen.findByRole('region', { name: 'Quick Actions' })).getAllByRole(
    'link',
  );
  expect(tiles.map((tile) => tile.getAttribute('href'))).toEqual([
    '/profile/edit',
    '/settings',
    '/help',
  ]);
  expect(screen.getByText('K7M2QX')).toBeVisible();
});

it('offers no part of the record to someone who has deleted their account', async () => {
  renderApp('/', as({ kind: 'patient', id, patientId: id, deletedAt: '2026-03-14T12:00:00Z' }));
  const links = within(await screen.findByRole('navigation', { name: 'Main' })).getAllByRole(
    'link',
  );
  expect(links.map(({ textContent }) => textContent)).toEqual(['Dashboard', 'Help Center']);
});

it('tells the staff of a disabled practice so, and does not ask them to join one', async () => {
  const ports = as({ kind: 'provider', id });
  ports.http.answer(dashboards.getDisabledPractices, () => ({ names: ['Juniper Clinic'] }));
  renderApp('/', ports);
  expect(await screen.findByText('Juniper Clinic has been disabled')).toBeVisible();
  const links = within(screen.getByRole('main')).getAllByRole('link');
  expect(links.map(({ textContent }) => textContent)).toEqual(['Contact support']);
});

it('opens the Help Center to a deleted account', async () => {
  renderApp('/help', as({ kind: 'patient', id, patientId: id, deletedAt: '2026-03-01T00:00:00Z' }));
  await heading('Help Center');
  expect(screen.getByText('Restore your account')).toBeVisible();
  expect(screen.queryByText('Add lab results')).toBeNull();
});
