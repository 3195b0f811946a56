import { useEffect, useRef, type ReactNode } from 'react';
import type { FileContent } from '@core/contract/endpoint';

/** A private picture, which needs the bearer and so cannot be fetched by the image itself. */
export function BlobImage({
  file,
  alt,
  className,
}: {
  file: FileContent;
  alt: string;
  className: string;
}): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const url = URL.createObjectURL(
      new Blob([new Uint8Array(file.bytes)], { type: file.contentType }),
    );
    if (image.current) image.current.src = url;
    return () => URL.revokeObjectURL(url);
  }, [file]);
  return <img ref={image} alt={alt} className={className} />;
}
