import { FileUp } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { cn } from './class-names';
import { EmptyState } from './empty-state';
import { FileButton } from './file-button';

/** A file may be dropped anywhere on the page: a near miss would otherwise make the browser leave it. */
export function DropZone({
  title,
  onFile,
  children,
}: {
  title: string;
  onFile: (file: File) => void;
  children: ReactNode;
}): ReactNode {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onFile);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(
        type,
        (event) => {
          event.preventDefault();
          setOver(type === 'dragover');
          const file = type === 'drop' && event.dataTransfer?.files[0];
          if (file) take(file);
        },
        { signal: listening.signal },
      );
    }
    return () => listening.abort();
  }, []);
  return (
    <div
      className={cn(
        'rounded-xl border-2 border-dashed',
        isOver ? 'border-navy bg-navy-soft' : 'border-edge/50 bg-white',
      )}
    >
      <EmptyState
        icon={FileUp}
        title={title}
        action={
          <FileButton variant="primary" onFile={onFile}>
            Choose a file
          </FileButton>
        }
      >
        {children}
      </EmptyState>
    </div>
  );
}
