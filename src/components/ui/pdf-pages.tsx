import { useQuery } from '@tanstack/react-query';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { getDocumentProxy } from 'unpdf';
import { toPage } from '@core/contract/paging';
import { Loaded } from './loaded';
import { Pager } from './pager';

// Sharp enough to read when a phone zooms in.
const WIDTH_IN_PIXELS = 1400;

async function drawPage(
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

function Picture({ picture, label }: { picture: HTMLCanvasElement; label: string }): ReactNode {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => frame.current?.replaceChildren(picture), [picture]);
  return <figure ref={frame} aria-label={label} />;
}

/** Drawn by us, because a phone's browser shows no PDF inside a page. */
export function PdfPages({ file }: { file: File }): ReactNode {
  const [page, setPage] = useState(1);
  const drawn = useQuery({
    queryKey: [useId(), page],
    queryFn: () => drawPage(file, page),
    staleTime: 'static',
    gcTime: 0,
    structuralSharing: false,
  });
  return (
    <Loaded query={drawn}>
      {({ picture, pageCount }) => (
        <>
          <Picture picture={picture} label={`Page ${page} of ${file.name}`} />
          <Pager of={toPage([picture], pageCount, { page, pageSize: 1 })} onPage={setPage} />
        </>
      )}
    </Loaded>
  );
}
