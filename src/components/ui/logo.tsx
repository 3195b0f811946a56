import type { ReactNode } from 'react';
import { cn } from './class-names';

export function Logo({ markOnly = false }: { markOnly?: boolean }): ReactNode {
  return (
    <span className="inline-flex items-center gap-2.5 text-lg font-medium tracking-tight text-navy">
      <img src="/icon.svg" alt="" width={32} height={32} />
      <span className={cn(markOnly && 'sr-only')}>Throughline</span>
    </span>
  );
}
