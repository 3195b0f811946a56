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

/** Turns a file's bytes into what the readers in core work on. It refuses with `UnreadableFile`. */
export interface FileDecoder {
  /** Whatever encoding the file was saved in, without its byte order mark. */
  decodeText(bytes: Uint8Array): string;
  /** The visible sheets of an xlsx file. */
  decodeWorkbook(bytes: Uint8Array): Promise<Sheet[]>;
  /** The text layer, page by page. */
  decodePdf(bytes: Uint8Array): Promise<PlacedText[][]>;
}
