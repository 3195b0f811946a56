import type { Page } from '@playwright/test';
import { SECTION_KEYS } from '../../core/contract/parts';
import { DESKTOP, expect, PHONE, test } from './support/fixtures';
import {
  enterDemo,
  expectLoadedScreen,
  expectNoSidewaysScroll,
  expectSoundScreen,
  follow,
  heading,
} from './support/steps';

// Follows the links on screen, so a new screen joins as soon as something leads to it.

const ID = /[\da-f]{8}-[\da-f-]{27}/g;
// The medication list is a screen of its own. The other ten sections share theirs.
const SECTION = new RegExp(SECTION_KEYS.filter((key) => key !== 'medication-statements').join('|'));

// Glucose has more on its page than the other metrics.
const METRIC = /(?<=wearables\/)(?!(?:glucose|new|files|import)$).+/;

/** Addresses that differ only in an id, a section, a metric, a date or a filter are one screen. */
function screenOf(address: string) {
  const { pathname, searchParams } = new URL(address, 'http://any');
  const path = pathname
    .replace(ID, ':id')
    .replace(SECTION, ':section')
    .replace(METRIC, ':metric')
    .replace(/(?<=calculated\/).+/, ':marker');
  const view =
    ['book', 'visit'].find((dialog) => searchParams.has(dialog)) ?? searchParams.get('view');
  return view ? `${path}?${view}` : path;
}

function linksOn(page: Page) {
  return page
    .locator('a[href^="/"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));
}

/** Text that may break anywhere never overflows, but its neighbours can leave it a few letters a line. */
function squeezedTexts(page: Page) {
  return page
    .locator('.wrap-anywhere')
    .evaluateAll((texts) =>
      texts
        .filter(
          ({ clientWidth, clientHeight }) =>
            clientWidth > 0 && clientWidth < 72 && clientHeight > 80,
        )
        .map(({ textContent }) => textContent),
    );
}

/** As a link would, which spares each screen the start of the whole app. */
function moveTo(page: Page, address: string) {
  return page.evaluate(async (to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
    // By the second frame, the last screen is gone.
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  }, address);
}

/** Returns the screens that it saw. `chart` keeps it to the one chart that has something of everything. */
async function visitEverything(page: Page, chart: string | null, axeOn?: typeof DESKTOP) {
  // A button leads to the week, so no link would.
  const start = chart ? ['/', '/calendar?view=week'] : ['/'];
  const queue = new Map(start.map((address) => [screenOf(address), address]));
  for (const [screen, address] of queue) {
    await test.step(screen, async () => {
      await moveTo(page, address);
      await expect(
        page.getByRole('button', { name: /account menu/, includeHidden: true }),
      ).toBeAttached();
      await expectLoadedScreen(page);
      for (const device of axeOn ? [PHONE, DESKTOP] : []) {
        await page.setViewportSize(device.viewport);
        await (device === axeOn ? expectSoundScreen(page) : expectNoSidewaysScroll(page));
        expect(await squeezedTexts(page), `squeezed on ${screen}`).toEqual([]);
      }
      await expect(heading(page, 'Not Found')).toHaveCount(0);
      await expect(page).not.toHaveURL(/login/);
    });
    // What lies under a chart's tabs takes the same rights as they do, and the owner goes there.
    if (!axeOn && screen.startsWith('/patients/:id/')) continue;
    for (const found of await linksOn(page)) {
      // A row of another chart does not exist in this one.
      if (
        chart &&
        !found.startsWith(chart) &&
        (found.match(ID) ?? []).length > 1 &&
        found.startsWith('/patients/')
      )
        continue;
      const link = chart ? found.replace(/^\/patients\/[\da-f-]{36}/, chart) : found;
      if (!link.startsWith('/demo/') && !queue.has(screenOf(link))) queue.set(screenOf(link), link);
    }
  }
  return [...queue.keys()];
}

async function findChart(page: Page) {
  await page.goto('/patients');
  await page.getByRole('main').getByRole('searchbox').fill('belanger');
  await follow(page, /^Bélanger, Nora/);
  await expect(page).toHaveURL(/patients\/./);
  return new URL(page.url()).pathname;
}

const EVERYONE = ['/', '/profile', '/settings', '/settings/security', '/help'];
const DESK = ['/patients', '/patients/new', '/practice/import', '/patients/:id', '/calendar'];
const CLINICAL = [
  '/patients/:id/intake',
  '/patients/:id/labs',
  '/patients/:id/labs/trend/:id',
  '/patients/:id/labs/review',
  '/lab-review/history',
];
const MANAGING = ['/practice/edit', '/staff', '/roles', '/billing', '/api-keys', '/audit-log'];
const OWN_RECORD = [
  '/intake/:section/edit',
  '/labs/trend/:id',
  '/labs/history/:id',
  '/labs/notices',
  '/labs/import',
  '/visits',
  '/practices',
  '/who-opened',
];
const PLATFORM = ['/admin/users', '/admin/practices', '/admin/analytics', '/admin/tickets/:id'];

/** The least that each must reach, and nothing of the other groups. */
const REACH = {
  owner: [DESK, CLINICAL, MANAGING],
  clinician: [DESK, CLINICAL],
  frontdesk: [DESK],
  patient: [OWN_RECORD],
  operator: [PLATFORM],
};

// axe takes most of the time, so it sees each screen at the width that its people mostly use. The
// clinician and the front desk see less than the owner.
const AXE_ON = { owner: DESKTOP, patient: PHONE, operator: DESKTOP };

test.describe.configure({ mode: 'parallel' });

for (const [login, groups] of Object.entries(REACH)) {
  test(`${login} can open every screen that is offered`, async ({ demo, visit }) => {
    test.slow();
    const page = await visit(demo);
    await enterDemo(page, login);
    const seen = await visitEverything(
      page,
      groups.includes(DESK) ? await findChart(page) : null,
      AXE_ON[login],
    );
    const known = [EVERYONE, DESK, CLINICAL, MANAGING, OWN_RECORD, PLATFORM].flat();
    expect(known.filter((screen) => seen.includes(screen))).toEqual([EVERYONE, ...groups].flat());
  });
}
