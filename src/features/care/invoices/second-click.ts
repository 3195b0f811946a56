import type { MouseEvent } from 'react';

/** For a button whose row then leaves. By the second click of two, the next row's is under the pointer. */
export function ignoreSecondClick(click: MouseEvent): void {
  if (click.detail > 1) click.stopPropagation();
}
