import type { ComponentProps, MouseEvent } from 'react';

function ignorePress(event: MouseEvent<HTMLFormElement>): void {
  const pressed = (event.target as Element).closest('button, input');
  // A dialog that the form has opened lies outside it.
  if (!event.currentTarget.contains(pressed)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** For a form during its save. Unlike disabling its buttons and boxes, this leaves the focus where it is. */
export const WHILE_SAVING: ComponentProps<'form'> & { 'data-saving': true } = {
  'data-saving': true,
  onClickCapture: ignorePress,
};
