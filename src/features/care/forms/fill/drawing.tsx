import type { ComponentProps, ReactNode } from 'react';
import { PAD, pathOfDrawing } from '@core/care/forms/values';

export function Drawing({
  strokes,
  ...svg
}: { strokes: number[][] } & ComponentProps<'svg'>): ReactNode {
  return (
    <svg viewBox={`0 0 ${PAD.width} ${PAD.height}`} {...svg}>
      <title>Drawn signature</title>
      <path
        d={pathOfDrawing(strokes)}
        fill="none"
        stroke="currentColor"
        strokeWidth={3}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
