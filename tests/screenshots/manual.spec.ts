import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import {
  ImageMagick,
  initializeImageMagick,
  MagickFormat,
  QuantizeSettings,
  DitherMethod,
} from '@imagemagick/magick-wasm';
import type { Page } from '@playwright/test';
import { expect, PHONE, test } from '../e2e/support/fixtures';
import { enterDemo, expectLoadedScreen, follow, heading, press } from '../e2e/support/steps';

const LAPTOP = { viewport: { width: 1280, height: 860 } };

const LAB_FILE = `Test,Result,Unit,Reference range,Collected
TSH,2.31,mIU/L,0.45-4.5,2026-03-17
Ferritin,12,ng/mL,15-150,2026-03-17
"Vitamin D, 25-Hydroxy",41,ng/mL,30-100,2026-03-17
hs-CRP,<0.5,mg/L,<3,2026-03-17
`;

test.beforeAll(async () => {
  const wasm = createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm');
  await initializeImageMagick(await readFile(wasm));
});

/** A palette makes the file a third of the size, and a screen has few colours to lose. */
function withPalette(png: Uint8Array): Buffer {
  return ImageMagick.read(png, (image) => {
    const settings = new QuantizeSettings();
    settings.colors = 256;
    settings.ditherMethod = DitherMethod.No;
    image.quantize(settings);
    image.strip();
    return image.write(MagickFormat.Png8, (bytes) => Buffer.from(bytes));
  });
}

async function photograph(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await expectLoadedScreen(page);
  const png = await page.screenshot({
    animations: 'disabled',
    style: '[data-sonner-toaster] { display: none }',
  });
  await writeFile(new URL(`../../docs/screenshots/${name}.png`, import.meta.url), withPalette(png));
}

test('the clinician’s screens', async ({ demo, visit }) => {
  const page = await visit(demo, LAPTOP);
  await enterDemo(page, 'clinician', '/lab-review');
  await expect(heading(page, 'Lab review')).toBeVisible();
  await photograph(page, 'lab-review');

  await follow(page, 'Patients');
  await follow(page, /^Bélanger/);
  await expect(heading(page, /Since last visit/)).toBeVisible();
  const chart = page.url();
  await photograph(page, 'chart-summary');

  await page.setViewportSize({ width: 1280, height: 920 });
  await page.goto(`${chart}/timeline?show=lab.tsh,lab.ferritin,metric.steps`);
  await expect(page.getByRole('slider')).toBeVisible();
  await photograph(page, 'timeline');

  await page.goto(`${chart}/trials`);
  await follow(page, 'Screens off by 9:30');
  await expect(heading(page, 'About this trial')).toBeVisible();
  await photograph(page, 'trial');

  await page.goto(`${chart}/labs/import`);
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'results.csv', mimeType: 'text/csv', buffer: Buffer.from(LAB_FILE) });
  await expect(page.getByRole('row', { name: /Ferritin/ })).toBeVisible();
  await photograph(page, 'lab-import');

  await page.goto(`${chart}/notes`);
  await press(page, 'Write a note');
  await page.getByLabel('Subjective', { exact: true }).fill('More tired since the autumn.');
  await press(page, 'Vitals');
  await page.getByLabel(/^BP/).fill('118/76');
  await press(page, 'Save vitals');
  await press(page, 'Medication');
  await press(page, /^Change or stop Iron/);
  await page.getByLabel('How often').first().fill('Every evening');
  await press(page, 'Change dose');
  await expect(page.getByText(/^Change Iron/)).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 1040 });
  await photograph(page, 'visit');
});

test('the front desk’s screen', async ({ demo, visit }) => {
  const page = await visit(demo, LAPTOP);
  await enterDemo(page, 'frontdesk', '/calendar?view=day');
  await expect(heading(page, 'Calendar')).toBeVisible();
  await photograph(page, 'calendar');
});

test('the owner’s screen', async ({ demo, visit }) => {
  const page = await visit(demo, LAPTOP);
  await enterDemo(page, 'owner', '/staff');
  await expect(heading(page, 'Staff')).toBeVisible();
  await photograph(page, 'staff');
});

test('the patient’s screens', async ({ demo, visit }) => {
  const page = await visit(demo, PHONE);
  await enterDemo(page, 'patient');
  await photograph(page, 'patient-home');

  await page.goto('/practices');
  await press(page, /^Choose what they see/);
  await expect(page.getByRole('dialog')).toBeVisible();
  await photograph(page, 'patient-sharing');
});
