import { getDocumentProxy } from 'unpdf';

// Sharp enough to read when a phone zooms in.
const WIDTH_IN_PIXELS = 1400;

/** Drawn by us, because a phone's browser shows no PDF inside a page. */
export async function drawPdfPage(
  file: File,
  number: number,
): Promise<{ picture: HTMLCanvasElement; pageCount: number }> {
  const pdf = await getDocumentProxy(new Uint8Array(await file.arrayBuffer()), { verbosity: 0 });
  try {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({
      scale: WIDTH_IN_PIXELS / page.getViewport({ scale: 1 }).width,
    });
    const picture = Object.assign(document.createElement('canvas'), {
      width: viewport.width,
      height: viewport.height,
      className: 'w-full',
    });
    await page.render({ canvas: picture, viewport }).promise;
    return { picture, pageCount: pdf.numPages };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
