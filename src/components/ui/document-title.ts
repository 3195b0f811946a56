import { useEffect } from 'react';

/** Never a patient's name or a test's: titles stay in the browser's history. */
export function useDocumentTitle(title: string | undefined): void {
  useEffect(() => {
    if (title) document.title = `${title} · Throughline`;
  }, [title]);
}
