import { paperOf, turned, warped } from './darkroom';
import { PIXELS_OF_A_PAGE, type Grey } from './grey';
import { lettersAmong, lettersNear, patchesIn, type Box, type Letters } from './patches';
import { findPerspective, isOnItsSide, type Point } from './perspective';

/** The height in pixels at which Tesseract reads a letter best. */
const LETTER = 23;
const MARGIN = 3 * LETTER;
const FAINTEST_INK = 70;
const FEWEST_LETTERS = 8;

/** Of the middle of the picture, from the darkest pixel to the lightest. */
function tonesOf({ width, height, pixels }: Grey): Uint8Array {
  return Uint8Array.from({ length: 40_000 }, (_, index) => {
    const [x, y] = [0.1 + (index % 200) / 250, 0.1 + Math.floor(index / 200) / 250];
    return pixels[Math.floor(y * height) * width + Math.floor(x * width)] ?? 0;
  }).sort();
}

/** A screen in dark mode has no broad light area, as a page on a dark table has. */
function isDarkScreen(page: Grey): boolean {
  const tones = tonesOf(page);
  const [darkest = 0, most = 0, lightest = 0] = [40, 34_000, 39_990].map((at) => tones[at]);
  return most < 80 && most - darkest < (lightest - most) / 3;
}

/** Measures each pixel against the paper around it, so that shadows and tinted rows come out white. */
function evenlyLit(original: Grey): Grey {
  const page = isDarkScreen(original)
    ? { ...original, pixels: original.pixels.map((pixel) => 255 - pixel) }
    : original;
  const paper = paperOf(page);
  // What is much darker than the page is the table under it, whose grain must not become ink.
  const dimmest = (tonesOf(paper)[38_000] ?? 255) * 0.6;
  const depths = new Uint8Array(page.pixels.length);
  const inked: number[] = [];
  for (let index = 0; index < depths.length; index++) {
    const around = paper.pixels[index] ?? 255;
    const depth = (255 * (around - (page.pixels[index] ?? 0))) / Math.max(around, dimmest, 1);
    if (depth > 0) depths[index] = depth;
    if (depth > FAINTEST_INK && index % 31 === 0) inked.push(depth);
  }
  // Faint print is made as black as strong print.
  inked.sort((a, b) => a - b);
  const black = inked[Math.floor(inked.length * 0.8)] ?? 255;
  const tones = Uint8ClampedArray.from({ length: 256 }, (_, depth) => 300 - (300 * depth) / black);
  return { ...page, pixels: depths.map((depth) => tones[depth] ?? 0) };
}

/** Those that stand beside another, as specks and the edge of the paper do not. */
function inWords({ boxes, size }: Letters): Box[] {
  const whole = boxes.filter(({ x0, y0, x1, y1 }) => y1 - y0 > size * 0.6 && x1 - x0 > size * 0.4);
  const isOnLetter = lettersNear({ boxes: whole, size });
  const worded = whole.filter(({ x0, y0, x1, y1 }) =>
    [x0 - size / 2, x1 + size / 2].some((x) => isOnLetter(x, (y0 + y1) / 2)),
  );
  return worded.length < FEWEST_LETTERS ? boxes : worded;
}

function squared(page: Grey, letters: Letters): Grey {
  const project = findPerspective(letters, [page.width / 2, page.height / 2]);
  const points = inWords(letters).flatMap(({ x0, y0, x1, y1 }) => [
    project([x0, y0]),
    project([x1, y1]),
  ]);
  const [[left = 0, right = 0] = [], [top = 0, bottom = 0] = []] = ([0, 1] as const).map((axis) => {
    const sorted = points.map((point) => point[axis]).sort((a, b) => a - b);
    return [sorted[0], sorted.at(-1)];
  });
  const largest = Math.sqrt((1.5 * PIXELS_OF_A_PAGE) / ((right - left) * (bottom - top)));
  const scale = Math.min(LETTER / letters.size, largest);
  const place = (point: Point): Point => {
    const [x, y] = project(point);
    return [(x - left) * scale + MARGIN, (y - top) * scale + MARGIN];
  };
  return warped(page, place, [
    (right - left) * scale + 2 * MARGIN,
    (bottom - top) * scale + 2 * MARGIN,
  ]);
}

/** The print alone, black on white and square, though perhaps on its head. Null for a blank page. */
export function straightened(picture: Grey): Grey | null {
  const lit = evenlyLit(picture);
  const letters = lettersAmong(patchesIn(lit));
  if (letters.boxes.length < FEWEST_LETTERS) return null;
  if (!isOnItsSide(letters)) return squared(lit, letters);
  const page = turned(lit, 90);
  return squared(page, lettersAmong(patchesIn(page)));
}
