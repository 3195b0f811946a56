import { useQuery } from '@tanstack/react-query';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { toPage } from '@core/contract/paging';
import { drawPdfPage } from './draw-pdf-page';
import { Loaded } from './loaded';
import { Pager } from './pager';

function Picture({ picture, label }: { picture: HTMLCanvasElement; label: string }): ReactNode {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => frame.current?.replaceChildren(picture), [picture]);
  return <figure ref={frame} aria-label={label} />;
}

export function PdfPages({ file }: { file: File }): ReactNode {
  const [page, setPage] = useState(1);
  const drawn = useQuery({
    queryKey: [useId(), page],
    queryFn: () => drawPdfPage(file, page),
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
