/** A picture with a byte for each pixel, from 0 for black, row by row. */
export interface Grey {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** The simplest file that both ImageMagick and Tesseract read. */
export function toPgm({ width, height, pixels }: Grey): Uint8Array {
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
  const file = new Uint8Array(header.length + pixels.length);
  file.set(header);
  file.set(pixels, header.length);
  return file;
}

/** What a letter-sized page has at about 280 dots to the inch. More is slower, and no better. */
export const PIXELS_OF_A_PAGE = 7_500_000;
