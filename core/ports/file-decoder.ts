export interface Sheet {
  name: string;
  /** Each cell as the spreadsheet shows it, with a decimal point, and dates as YYYY-MM-DD. */
  rows: { number: number; cells: string[] }[];
}

/** A run of text on a PDF's page. `y` grows down the page, and `size` is the font's. */
export interface PlacedText {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
}

export interface PrintedPage {
  /** From 1. */
  number: number;
  width: number;
  height: number;
  texts: PlacedText[];
  /** Its words are in a picture. Any text is a fax's header, or another program's unchecked reading. */
  isScan: boolean;
}

export type PictureFormat = 'jpeg' | 'png' | 'heic' | 'webp';

/** A file that may be too large to hold in memory. */
export interface OpenFile {
  name: string;
  size: number;
  /** Shorter than asked at the end of the file. */
  read(start: number, length: number): Promise<Uint8Array>;
}

/** Bytes that can be gone through from their start, any number of times. */
export interface ByteStream {
  name: string;
  /** In a zip archive, only what the archive claims. */
  size: number;
  /** The room that it takes in its archive. */
  packedSize?: number;
  chunks(): AsyncIterable<Uint8Array>;
}

export interface XmlVisitor {
  open(name: string, attributes: Record<string, string>): void;
  close(name: string): void;
  text?(text: string): void;
}

/** Turns a file's bytes into what the readers in core work on. It refuses with `UnreadableFile`. */
export interface FileDecoder {
  /** Whatever encoding the file was saved in, without its byte order mark. */
  decodeText(bytes: Uint8Array): Promise<string>;
  /** The visible sheets of an xlsx file. `withTimes` keeps a date's time of day, and takes times as meant. */
  decodeWorkbook(bytes: Uint8Array, options?: { withTimes: boolean }): Promise<Sheet[]>;
  /** The text layer, page by page. */
  decodePdf(bytes: Uint8Array): Promise<PrintedPage[]>;
  /** Told from the file's first bytes. */
  pictureFormatOf(bytes: Uint8Array): Promise<PictureFormat | undefined>;
  /** The files in a zip archive. Each is unpacked only as it is read. */
  listZip(file: OpenFile): Promise<ByteStream[]>;
  /** As `listZip`, for an archive with too many files to list at once. */
  walkZip(file: OpenFile): AsyncIterable<ByteStream>;
  /** As `decodeText`, a piece at a time. */
  streamText(chunks: AsyncIterable<Uint8Array>): AsyncIterable<string>;
  /** Visits the element named `root` and all in it. What comes before, such as a DTD, is not parsed. */
  streamXml(text: AsyncIterable<string>, root: string, visitor: XmlVisitor): Promise<void>;
}
