import type { ReactNode } from 'react';
import { cn } from './class-names';

const TONES = {
  neutral: 'bg-line/60 text-muted',
  info: 'bg-info-soft text-info',
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
  // Printers leave backgrounds out, which would leave this white on white.
  critical: 'bg-danger text-white [print-color-adjust:exact]',
};

export type Tone = keyof typeof TONES;

export function Badge({
  tone = 'neutral',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      className={cn(
        'inline-flex shrink-0 items-center gap-1 rounded-full px-2 py-0.5 text-xs font-medium whitespace-nowrap',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
