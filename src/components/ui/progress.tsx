import type { ReactNode } from 'react';

export function Progress({
  label,
  value,
  max,
}: {
  label: string;
  value: number;
  max: number;
}): ReactNode {
  return (
    <progress
      aria-label={label}
      value={value}
      max={max}
      className="block h-2 w-full appearance-none overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-navy [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:rounded-full [&::-webkit-progress-value]:bg-navy"
    />
  );
}
