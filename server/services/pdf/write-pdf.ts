import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import type { Block, Sheet, Style } from './sheet';
import { pathOfFont } from './fonts';
import { setText, type Line } from './set-text';

const MARGIN = 56;
const GUTTER = 14;
const INK = '#1a1f36';

const STYLES: Record<Style, { size: number; isBold: boolean; colour: string }> = {
  title: { size: 18, isBold: true, colour: '#000080' },
  heading: { size: 11.5, isBold: true, colour: INK },
  body: { size: 10, isBold: false, colour: INK },
  strong: { size: 10, isBold: true, colour: INK },
  label: { size: 10, isBold: false, colour: '#565d75' },
  small: { size: 8, isBold: false, colour: '#565d75' },
};

/** With features named, pdfkit shapes a run whole, and not word by word. */
const WHOLE = {
  features: [],
  lineBreak: false,
  baseline: 'alphabetic',
} satisfies PDFKit.Mixins.TextOptions;

interface Column {
  lines: Line[];
  style: Style;
  left: number;
  room: number;
  isAtRight?: boolean;
}

type Document = PDFKit.PDFDocument;

function setColumn(pdf: Document, text: string, place: Omit<Column, 'lines'>): Column {
  const { size, isBold } = STYLES[place.style];
  const measure = (run: string, font: string): number =>
    pdf.font(pathOfFont(font)).fontSize(size).widthOfString(run, WHOLE);
  return {
    ...place,
    lines: text.split(/\r?\n/).flatMap((each) => setText(each, place.room, isBold, measure)),
  };
}

function drawLine(pdf: Document, column: Column, index: number, baseline: number): void {
  const line = column.lines[index];
  if (!line) return;
  const { size, colour } = STYLES[column.style];
  const isAtRight = column.isAtRight ?? (line.isRightToLeft && column.lines.length > 1);
  let x = column.left + (isAtRight ? column.room - line.width : 0);
  for (const { text, font, width } of line.runs) {
    pdf.font(pathOfFont(font)).fontSize(size).fillColor(colour).text(text, x, baseline, WHOLE);
    x += width;
  }
}

/** Draws a block from `top`, on as many pages as it takes, and answers where the next one starts. */
function drawBlock(pdf: Document, block: Block, top: number): number {
  const room = pdf.page.width - 2 * MARGIN;
  let y = top;
  function makeRoom(height: number): void {
    if (y + height <= pdf.page.height - MARGIN) return;
    pdf.addPage();
    y = MARGIN;
  }

  if (block.kind === 'rule') {
    pdf
      .moveTo(MARGIN, y + 4)
      .lineTo(MARGIN + room, y + 4)
      .lineWidth(0.5)
      .stroke('#c9cddb');
    return y + 12;
  }
  if (block.kind === 'drawing') {
    const scale = room / 2 / block.width;
    makeRoom(block.height * scale);
    pdf.save().translate(MARGIN, y).scale(scale);
    pdf
      .path(block.path)
      .lineWidth(3)
      .lineCap('round')
      .lineJoin('round')
      .stroke('#000080')
      .restore();
    return y + block.height * scale + 4;
  }

  let left = MARGIN;
  const cells = block.kind === 'row' ? block.cells : [{ ...block, share: 1, isAtRight: undefined }];
  const columns = cells.map(({ text, style = 'body', share, isAtRight }) => {
    const width = share * (room + GUTTER);
    left += width;
    return setColumn(pdf, text, { style, left: left - width, room: width - GUTTER, isAtRight });
  });
  const size = Math.max(...columns.map(({ style }) => STYLES[style].size));
  // A heading is not left alone at the foot of a page.
  if (columns[0]?.style === 'heading') makeRoom(6 * size);
  for (let index = 0; columns.some(({ lines }) => index < lines.length); index++) {
    makeRoom(1.5 * size);
    for (const column of columns) drawLine(pdf, column, index, y + 1.1 * size);
    y += 1.5 * size;
  }
  return y + (block.kind === 'row' ? 3 : 7);
}

export async function writePdf({ title, footer, blocks, createdAt }: Sheet): Promise<Uint8Array> {
  const pdf = new PDFDocument({
    size: 'LETTER',
    margin: 0,
    bufferPages: true,
    font: pathOfFont('latin'),
    lang: 'en-US',
    info: { Title: title, Creator: 'Throughline', CreationDate: createdAt },
  });
  const bytes = buffer(pdf);
  let y = MARGIN;
  for (const block of blocks) {
    y = drawBlock(pdf, block, y);
    // Other requests get their turn during a long document.
    await setImmediate();
  }

  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    const place = { style: 'small', left: MARGIN, room: pdf.page.width - 2 * MARGIN } as const;
    const foot = pdf.page.height - MARGIN / 2;
    drawLine(
      pdf,
      setColumn(pdf, footer, { ...place, room: place.room - 70, isAtRight: false }),
      0,
      foot,
    );
    drawLine(
      pdf,
      setColumn(pdf, `Page ${page + 1} of ${count}`, { ...place, isAtRight: true }),
      0,
      foot,
    );
  }
  pdf.end();
  return bytes;
}
