import type { CSSProperties, ReactNode } from 'react';
import type { VisitColour } from '@core/care/calendar/visit-type';

/** Ink on each fill has a contrast above 11 to 1, and each edge above 3 to 1 on white. */
const SHADES: Record<VisitColour, { fill: string; edge: string }> = {
  blue: { fill: '#dbe9ff', edge: '#2563eb' },
  teal: { fill: '#cdf3ee', edge: '#0d8a80' },
  green: { fill: '#dcf5d0', edge: '#3f8a1e' },
  yellow: { fill: '#fdf3bd', edge: '#a17c06' },
  orange: { fill: '#ffe2c7', edge: '#d1580b' },
  pink: { fill: '#fcdfec', edge: '#cf2a76' },
  purple: { fill: '#e9dffd', edge: '#7c3aed' },
  grey: { fill: '#e4e7ee', edge: '#5f677d' },
};

export function paintedIn(colour: VisitColour): CSSProperties {
  const { fill, edge } = SHADES[colour];
  return { backgroundColor: fill, borderColor: `${edge}55`, borderLeftColor: edge };
}

/** Decoration: the name of the type or the colour always stands beside it. */
export function Swatch({ colour }: { colour: VisitColour }): ReactNode {
  return (
    <span
      aria-hidden
      className="inline-block h-3 w-4 shrink-0 rounded-xs border border-l-4 align-[-1px]"
      style={paintedIn(colour)}
    />
  );
}
