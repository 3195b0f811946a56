import type { Grey } from './grey';
import { lettersAmong, lettersNear, patchesIn, type Patch } from './patches';

const FAINT_INK = 190;
// In pixels, on a page whose letters have been brought to their usual size.
const SHORTEST_RULE = 90;
const THICKEST_RULE = 9;
const SMALLEST_POINT = 7;
/** The grey edge of a letter, which helps to read it. */
const EDGE = 2;
const TALLEST_PRINT = 150;
const BAR = { shortest: 200, thinnest: 30, thickest: 110 };

/** For each pixel, the length of the run of ink that it is in, along rows or along columns. */
function runsOf({ width, height, pixels }: Grey, direction: 'across' | 'down'): Uint8Array {
  const [lines, length, lineStep, step] =
    direction === 'across' ? [height, width, width, 1] : [width, height, 1, width];
  const runs = new Uint8Array(pixels.length);
  for (let line = 0; line < lines; line++) {
    for (let at = 0, run = 0; at <= length; at++) {
      const index = line * lineStep + at * step;
      if (at < length && (pixels[index] ?? FAINT_INK) < FAINT_INK) run++;
      else for (const whole = Math.min(run, 255); run > 0; run--) runs[index - run * step] = whole;
    }
  }
  return runs;
}

/** A table's rules would be read as letters, or would join two rows. */
function eraseRules(page: Grey): void {
  const [across, down] = [runsOf(page, 'across'), runsOf(page, 'down')];
  across.forEach((wide, index) => {
    const tall = down[index] ?? 0;
    if (Math.max(wide, tall) >= SHORTEST_RULE && Math.min(wide, tall) <= THICKEST_RULE)
      page.pixels[index] = 255;
  });
}

function isBar({ x0, y0, x1, y1, area }: Patch): boolean {
  const [wide, tall] = [x1 - x0, y1 - y0];
  return (
    wide > BAR.shortest && tall > BAR.thinnest && tall < BAR.thickest && area > wide * tall * 0.6
  );
}

/** Many labs print a table's header in white on a dark bar. */
function invertBars({ width, pixels }: Grey, bars: Patch[]): void {
  for (const { x0, y0, x1, y1 } of bars)
    for (let y = y0; y < y1; y++)
      for (let index = y * width + x0; index < y * width + x1; index++)
        pixels[index] = Math.min(255, (255 - (pixels[index] ?? 0)) * 1.6);
}

/** Leaves only the print. Tesseract spends minutes trying to read the grain of paper or of a table top. */
export function cleaned(original: Grey): Grey {
  const page = { ...original, pixels: original.pixels.slice() };
  eraseRules(page);
  const bars = patchesIn(page).filter(isBar);
  invertBars(page, bars);
  if (bars.length > 0) eraseRules(page);
  const patches = patchesIn(page);
  const isNearLetter = lettersNear(lettersAmong(patches), { beside: 1.8, above: 0.3 });
  const { width, height } = page;
  const pixels = new Uint8Array(width * height).fill(255);
  for (const { x0, y0, x1, y1, area } of patches) {
    const isOnALine = [y0, (y0 + y1) / 2].some((y) => isNearLetter((x0 + x1) / 2, y));
    if (area < SMALLEST_POINT || !isOnALine || y1 - y0 > TALLEST_PRINT) continue;
    for (let y = Math.max(0, y0 - EDGE); y < Math.min(height, y1 + EDGE); y++) {
      const start = y * width + Math.max(0, x0 - EDGE);
      pixels.set(page.pixels.subarray(start, y * width + Math.min(width, x1 + EDGE)), start);
    }
  }
  return { width, height, pixels };
}
