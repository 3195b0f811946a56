import { getResolvedPDFJS, type getDocumentProxy } from 'unpdf';
import type { PlacedText } from '@core/ports/file-decoder';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

const FEW_WORDS = 25;
const MANY_SHAPES = 200;
/** In pixels. */
const NARROWEST_SCAN = 600;
const INVISIBLE = 3;

// Node 20 lacks this, and pdf.js then lists nothing for a page that has a font.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length?: number): ArrayBuffer {
      return this.slice(0, length);
    },
  });
}

/** Whether a page's words are in a picture, with or without text hidden on it or under it. */
export async function isScan(page: Page, texts: PlacedText[]): Promise<boolean> {
  const [{ OPS }, { fnArray, argsArray }] = [
    await getResolvedPDFJS(),
    await page.getOperatorList(),
  ];
  function argumentsOf(index: number): number[] {
    const given: unknown = argsArray[index];
    return Array.isArray(given) ? given.map(Number) : [];
  }
  const lastPicture = fnArray.findLastIndex(
    (operation, index) =>
      operation === OPS.paintImageMaskXObject ||
      (operation === OPS.paintImageXObject && (argumentsOf(index)[1] ?? 0) >= NARROWEST_SCAN),
  );
  if (texts.flatMap(({ text }) => text.split(' ')).length < FEW_WORDS) {
    // Some printers draw each letter as a shape.
    return (
      lastPicture !== -1 ||
      fnArray.filter((each) => each === OPS.constructPath).length > MANY_SHAPES
    );
  }
  const isHidden = fnArray.some(
    (operation, index) =>
      operation === OPS.setTextRenderingMode && argumentsOf(index)[0] === INVISIBLE,
  );
  const [, width = 0, height = 0] = argumentsOf(lastPicture);
  const isCovered = lastPicture > fnArray.lastIndexOf(OPS.showText) && height > width;
  return lastPicture !== -1 && (isHidden || isCovered);
}
