import type { Grey } from './grey';
import { patchesIn, type Box } from './patches';

const MARGIN = 2;

/** `0` for a digit or a sign, `.` for a point, `,` for a comma, and nothing for a speck. */
function shapeOf({ x0, y0, x1, y1 }: Box, top: number, bottom: number): string {
  const [wide, tall] = [(x1 - x0) / (bottom - top), (y1 - y0) / (bottom - top)];
  if (Math.max(wide, tall) < 0.09) return '';
  const isLow = y0 > bottom - (bottom - top) * 0.3 && y0 < bottom && wide < 0.35;
  if (!isLow) return wide < 0.2 && tall < 0.2 ? '' : '0';
  return y1 > bottom + (bottom - top) * 0.12 ? ',' : '.';
}

/**
 * Tesseract often reads 5.3 as 53, and is sure of it, so a number's points are counted on the page.
 * Null when there are more than it read, and their places cannot be told.
 */
export function withItsPoints(text: string, page: Grey, box: Box): string | null {
  if (!/^[<>]?\d[\d.,-]*\d[HL]?$/.test(text)) return text;
  const around = {
    x0: box.x0 - MARGIN,
    y0: box.y0 - MARGIN,
    x1: box.x1 + MARGIN,
    y1: box.y1 + MARGIN,
  };
  const patches = patchesIn(page, around).sort((a, b) => a.x0 + a.x1 - b.x0 - b.x1);
  const tallest = Math.max(...patches.map(({ y0, y1 }) => y1 - y0));
  const digits = patches.filter(({ y0, y1 }) => y1 - y0 > tallest * 0.8);
  const shapes = patches
    .map((patch) => {
      // Against the nearest digit, since the line may slope.
      const [near = patch] = digits.toSorted(
        (a, b) => Math.abs(a.x0 - patch.x0) - Math.abs(b.x0 - patch.x0),
      );
      return shapeOf(patch, near.y0, near.y1);
    })
    .join('')
    .replace(/^[.,]+|[.,]+$/g, '');
  const marksIn = (written: string): number => written.replace(/[^.,]/g, '').length;
  if (marksIn(shapes) <= marksIn(text)) return text;
  const signs = text.replace(/[.,]/g, '').split('');
  if (signs.length !== shapes.length - marksIn(shapes) || /,|\.\./.test(shapes)) return null;
  return shapes.replace(/0/g, () => signs.shift() ?? '');
}
