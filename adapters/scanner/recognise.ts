import {
  createWorker,
  OEM,
  PSM,
  type Bbox,
  type Line,
  type OutputFormats,
  type Worker,
} from 'tesseract.js';
import type { SeenWord } from '@core/ports/scanner';
import { scaled } from './darkroom';
import { withItsPoints } from './decimal-points';
import { toPgm, type Grey } from './grey';
import { median } from './patches';
import type { ScannerFiles } from './scanner-files';

declare module 'tesseract.js' {
  interface Worker {
    /** It takes plain bytes too, which its types leave out. */
    recognize(image: Uint8Array, options: object, output: OutputChoice): Promise<RecognizeResult>;
  }
}

type OutputChoice = Partial<OutputFormats>;

// A font's size, against the height from its highest letter to its lowest.
const SIZE_OF_A_ROW = 1.08;
// A row's height is measured from the letters that it happens to have.
const SAME_HEIGHT = 0.15;

export interface Recogniser {
  /** Reads the page enlarged by `scale`, and gives positions on the page as it is. */
  read(page: Grey, scale: number, onProgress: (share: number) => void): Promise<SeenWord[]>;
  stop(): Promise<unknown>;
}

function shrunk({ x0, y0, x1, y1 }: Bbox, scale: number): Bbox {
  return { x0: x0 / scale, y0: y0 / scale, x1: x1 / scale, y1: y1 / scale };
}

/** Every word takes the height of its line's middle, since a line of a photo may still slope. */
function wordsOf(line: Line, usualHeight: number, page: Grey, scale: number): SeenWord[] {
  const { x0, y0, x1, y1 } = shrunk(line.baseline, scale);
  const baselineAt = (x: number): number => y0 + ((y1 - y0) / (x1 - x0 || 1)) * (x - x0);
  const { rowHeight } = line.rowAttributes;
  const isUsual = Math.abs(rowHeight / usualHeight - 1) < SAME_HEIGHT;
  const size = ((isUsual ? usualHeight : rowHeight) / scale) * SIZE_OF_A_ROW;
  const y = baselineAt(Math.min(Math.max(page.width / 2, x0), x1));
  return line.words.map(({ text, confidence, bbox }) => {
    const box = shrunk(bbox, scale);
    const [rise, height] = [(baselineAt(box.x0) - box.y1) / size, (box.y1 - box.y0) / size];
    // A footnote's mark or an exponent, which the reader of lines knows by its size and height.
    const isRaised = rise > 0.2 && height > 0.3 && !/^[<>=≤≥]/.test(text);
    const pointed = withItsPoints(text, page, box);
    return {
      text: pointed ?? text,
      confidence: pointed === null ? 0 : confidence,
      x: box.x0,
      y: isRaised ? y - size * 0.3 : y,
      width: box.x1 - box.x0,
      size: isRaised ? size * 0.6 : size,
    };
  });
}

export async function startRecogniser(files: ScannerFiles): Promise<Recogniser> {
  let report: ((share: number) => void) | undefined;
  const worker = await new Promise<Worker>((resolve, reject) => {
    createWorker('eng', OEM.LSTM_ONLY, {
      ...files.tesseract,
      workerBlobURL: false,
      cacheMethod: 'none',
      logger: ({ status, progress }) => status === 'recognizing text' && report?.(progress),
      // A failure to load the language is told only here, and would otherwise be waited on for ever.
      errorHandler: reject,
    }).then(resolve, reject);
  });
  // As one block, a table is read row by row and not column by column.
  await worker.setParameters({ tessedit_pageseg_mode: PSM.SINGLE_BLOCK, user_defined_dpi: '300' });
  return {
    async read(page, scale, onProgress) {
      report = onProgress;
      const image = toPgm(scale === 1 ? page : scaled(page, scale));
      const { data } = await worker.recognize(image, {}, { blocks: true, text: false });
      const lines = (data.blocks ?? []).flatMap(({ paragraphs }) =>
        paragraphs.flatMap((each) => each.lines),
      );
      const usualHeight = median(lines.map(({ rowAttributes }) => rowAttributes.rowHeight)) ?? 1;
      return lines.flatMap((line) => wordsOf(line, usualHeight, page, scale));
    },
    stop: () => worker.terminate(),
  };
}
