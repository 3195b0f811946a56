import type { LucideIcon } from 'lucide-react';
import { foldForSearch } from '@core/people/name';

/** A row of the palette. */
export interface Command {
  label: string;
  icon: LucideIcon;
  /** Where it leads, or whom it is about. */
  detail?: string;
  keywords?: string;
  run: () => void;
}

function wordsOf(text: string): string[] {
  return foldForSearch(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Those in which each typed word begins a word. A match in the label comes before one in the keywords. */
export function matching<Found extends Pick<Command, 'label' | 'keywords'>>(
  typed: string,
  commands: Found[],
): Found[] {
  const wanted = wordsOf(typed);
  const hasAll = (text: string): boolean =>
    wanted.every((start) => wordsOf(text).some((word) => word.startsWith(start)));
  const tests: ((command: Found) => boolean)[] = [
    ({ label }) => wordsOf(label).join('').startsWith(wanted.join('')),
    ({ label }) => hasAll(label),
    ({ label, keywords = '' }) => hasAll(`${label} ${keywords}`),
  ];
  return [...new Set(tests.flatMap((test) => commands.filter(test)))];
}
