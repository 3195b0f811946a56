import type { PictureFormat, PlacedText } from './file-decoder';

export type ScanSource =
  | { format: PictureFormat; bytes: Uint8Array }
  | { format: 'pdf'; bytes: Uint8Array; pages: number[] };

export interface SeenWord extends PlacedText {
  /** From 0 to 100. */
  confidence: number;
}

export interface ScannedPage {
  number: number;
  width: number;
  height: number;
  /** The page is read twice, at two sizes, which seldom make the same mistake. */
  readings: [SeenWord[], SeenWord[]];
  /** A JPEG of the page as it was read: upright and straight. */
  picture: Uint8Array<ArrayBuffer>;
}

/** Reads the words in a picture. It refuses with `UnreadableFile`. */
export interface Scanner {
  scan(source: ScanSource): Promise<ScannedPage[]>;
}
