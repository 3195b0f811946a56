import { use, useEffect, useId, useLayoutEffect, useRef } from 'react';
import {
  useController,
  useFormState,
  type Control,
  type FieldValues,
  type Path,
} from 'react-hook-form';
import { RegisterField } from './field-registry';

export interface FieldProps<Values extends FieldValues> {
  control: Control<Values>;
  name: Path<Values>;
  label: string;
  hint?: string;
}

export interface Field {
  id: string;
  name: string;
  label: string;
  hint: string | undefined;
  value: unknown;
  onChange: (value: unknown) => void;
  onBlur: () => void;
  /** During a save. Most forms are then left or emptied, which would drop what was entered after the press. */
  isLocked: boolean;
  /** Held back until the field has been left or the form submitted. */
  error: string | undefined;
  describedBy: string;
}

/** A message that appeared in the middle of a click would push its target from under the pointer. */
export function afterClick(act: () => void): void {
  if (document.querySelector('button:active, a:active, label:active, input:active'))
    addEventListener('mouseup', () => setTimeout(act), { once: true, capture: true });
  else act();
}

export function useField<Values extends FieldValues>({
  control,
  name,
  label,
  hint,
}: FieldProps<Values>): Field {
  const { field, fieldState } = useController({ control, name });
  const { isSubmitted, isSubmitting } = useFormState({ control });
  const id = useId();
  const register = use(RegisterField);
  useEffect(() => register({ name, label, id }), [register, name, label, id]);
  // So that a row which is added to a list gets the focus.
  const { ref } = field;
  useEffect(() => ref(document.getElementById(id)), [ref, id]);
  // The click may remove or renumber this field's row, and a blur under the old name would bring the row back.
  const leave = useRef<() => void>(null);
  useLayoutEffect(() => {
    leave.current = field.onBlur;
    return () => void (leave.current = null);
  }, [field.onBlur]);

  const { error, isTouched } = fieldState;
  return {
    id,
    name,
    label,
    hint,
    value: field.value,
    onChange: field.onChange,
    onBlur: () => afterClick(() => leave.current?.()),
    isLocked: isSubmitting,
    error: isTouched || isSubmitted ? (error?.message ?? error?.root?.message) : undefined,
    describedBy: `${id}-hint ${id}-error`,
  };
}
