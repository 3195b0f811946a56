import { PDFDocument, StandardFonts } from 'pdf-lib';

export interface Run {
  x: number;
  text: string;
  size?: number;
  /** Raised and small, straight after the text. */
  footnote?: string;
}

/** Pages of lines. */
export type Sheets = { pages: Run[][][]; isTypewritten?: boolean };

export function at(edges: number[], ...texts: (string | undefined)[]): Run[] {
  return texts.flatMap((text, index) => (text ? [{ x: edges[index]!, text }] : []));
}

/** Breaks a body into pages, each with its header and footer. Lines that are grouped stay together. */
export function paginate(
  body: Run[][][],
  linesPerPage: number,
  top: (page: number) => Run[][],
  foot: (page: number, pages: number) => Run[][],
): Run[][][] {
  const pages: Run[][][] = [[]];
  for (const group of body) {
    if (pages.at(-1)!.length > 0 && pages.at(-1)!.length + group.length > linesPerPage)
      pages.push([]);
    pages.at(-1)!.push(...group);
  }
  return pages.map((lines, index) => [
    ...top(index + 1),
    ...lines,
    [],
    ...foot(index + 1, pages.length),
  ]);
}

export async function toPdf({ pages, isTypewritten }: Sheets) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(isTypewritten ? StandardFonts.Courier : StandardFonts.Helvetica);
  for (const lines of pages) {
    const page = pdf.addPage([640, 820]);
    lines.forEach((runs, index) => {
      const y = 780 - index * 14;
      for (const { x, text, size = 9, footnote } of runs) {
        page.drawText(text, { font, size, x, y });
        if (footnote)
          page.drawText(footnote, {
            font,
            size: 5,
            x: x + font.widthOfTextAtSize(text, size) + 2,
            y: y + 3,
          });
      }
    });
  }
  return pdf.save();
}

const textOf = ({ text, footnote }: Run) => (footnote ? `${text} ${footnote}` : text);

/** As a PDF viewer copies it, with one space or tab between the cells. */
export function toCopiedText({ pages }: Sheets, gap = ' ') {
  return pages
    .flat()
    .map((runs) => runs.map(textOf).join(gap))
    .join('\n');
}

/** As a converter writes it, with spaces that keep the columns. */
export function toAlignedText({ pages }: Sheets) {
  const place = (line: string, run: Run) =>
    (line && `${line}  `).padEnd(Math.round(run.x / 4)) + textOf(run);
  return pages
    .flat()
    .map((runs) => runs.reduce(place, ''))
    .join('\n');
}
