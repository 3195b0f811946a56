import type { ScannedPage, ScanSource, SeenWord } from '@core/ports/scanner';
import { cleaned } from './clean-page';
import { develop, openDarkroom, toJpeg, turned } from './darkroom';
import type { Grey } from './grey';
import { startRecogniser, type Recogniser } from './recognise';
import type { ScannerFiles } from './scanner-files';
import { straightened } from './straighten';

type Report = (share: number) => void;

const LEGIBLE = 0.5;
const SURE = 70;
const SECOND_SCALE = 1.35;

function sizeOf({ width, height }: Grey): Pick<Grey, 'width' | 'height'> {
  return { width, height };
}

function isSure({ text, confidence }: SeenWord): boolean {
  return confidence > SURE && text.length > 2;
}

function legibilityOf(words: SeenWord[]): number {
  return words.filter(isSure).length / (words.filter(({ text }) => text.length > 2).length + 1);
}

/** A page that gives little but nonsense is tried on its head. */
async function readUpright(
  page: Grey,
  recogniser: Recogniser,
  report: Report,
): Promise<{ upright: Grey; clean: Grey; words: SeenWord[] }> {
  const clean = cleaned(page);
  const words = await recogniser.read(clean, 1, report);
  if (legibilityOf(words) > LEGIBLE) return { upright: page, clean, words };
  const other = turned(clean, 180);
  const otherWords = await recogniser.read(other, 1, () => undefined);
  return legibilityOf(otherWords) > legibilityOf(words)
    ? { upright: turned(page, 180), clean: other, words: otherWords }
    : { upright: page, clean, words };
}

async function scanPage(
  picture: Grey,
  recogniser: Recogniser,
  report: Report,
): Promise<Omit<ScannedPage, 'number'>> {
  const page = straightened(picture);
  if (!page) return { ...sizeOf(picture), readings: [[], []], picture: toJpeg(picture) };
  const { upright, clean, words } = await readUpright(page, recogniser, (share) =>
    report(share / 2),
  );
  const again = await recogniser.read(clean, SECOND_SCALE, (share) => report((1 + share) / 2));
  return { ...sizeOf(upright), readings: [words, again], picture: toJpeg(upright) };
}

export async function scan(
  source: ScanSource,
  files: ScannerFiles,
  report: Report,
): Promise<ScannedPage[]> {
  await openDarkroom(files);
  const { bytes } = source;
  const numbers = source.format === 'pdf' ? source.pages : [1];
  const photo = source.format === 'pdf' ? null : develop(bytes, source.format);
  const draw = photo ? () => photo : await (await import('./draw-pdf')).openPdf(bytes, files);
  const recogniser = await startRecogniser(files);
  try {
    const pages: ScannedPage[] = [];
    for (const [index, number] of numbers.entries()) {
      const reportPage: Report = (share) => report((index + share) / numbers.length);
      pages.push({ number, ...(await scanPage(draw(number), recogniser, reportPage)) });
    }
    return pages;
  } finally {
    await recogniser.stop();
  }
}
