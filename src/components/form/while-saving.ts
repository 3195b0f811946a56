import type { ComponentProps, SyntheticEvent } from 'react';

function ignore(event: SyntheticEvent<HTMLFormElement>): void {
  const control = (event.target as Element).closest('button:not([data-cancel]), input, select');
  // A dialog that the form has opened lies outside it.
  if (!event.currentTarget.contains(control)) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * For a form during its save. Unlike disabling its controls, this leaves the focus where it is.
 * Cancel still works, since it may stop a long run.
 */
export const WHILE_SAVING: ComponentProps<'form'> & { 'data-saving': true } = {
  'data-saving': true,
  onClickCapture: ignore,
  onChangeCapture: ignore,
};
