import { expect, test } from './support/fixtures';
import { expectLoadedScreen, follow, heading } from './support/steps';

/** What each chapter's screen shows, whatever other tests have done to the demo. */
const SHOWN: Record<string, RegExp> = {
  'She tells her history once': /Medical history/,
  'The labs explain it': /Ferritin/,
  'Treatment, and what followed': /Levothyroxine/,
  'Is it working?': /Psyllium husk/,
  'Her day': /Iron bisglycinate/,
  'Something has changed': /Since last visit/,
  'The visit': /Write a note/,
  'Between visits': /Juniper Hill/,
  'The bill': /Invoice/,
  'Others like her': /Thyroid recall/,
  'What works here': /Losartan/,
  'It stays hers': /Imani Okafor/,
};

test('each chapter of the demo’s story opens its screen, as the right person', async ({
  demo,
  visit,
}) => {
  const page = await visit(demo);
  await page.goto('/login');
  await follow(page, 'one patient’s story');
  const chapters = page.getByRole('main').getByRole('listitem');
  await expect(chapters).toHaveCount(Object.keys(SHOWN).length + 1);

  for (const [title, shown] of Object.entries(SHOWN)) {
    const chapter = chapters.filter({ has: heading(page, title) });
    await chapter.getByText(/^Open as/).click();
    await expect(page.getByRole('button', { name: /account menu/ })).toBeVisible();
    await expect(page.getByRole('main')).toContainText(shown);
    await expectLoadedScreen(page);
    await follow(page, 'Nora’s story');
  }

  await follow(page, 'Open the public page');
  await expect(page.getByRole('main')).toContainText('Juniper Hill');
  await follow(page, 'Nora’s story');
  await expect(heading(page, 'Nora’s story')).toBeVisible();
});
