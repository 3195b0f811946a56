import { useState, type ReactNode } from 'react';
import { useWatch, type Control, type FieldValues, type Path } from 'react-hook-form';

interface FollowUpProps<Values extends FieldValues> {
  control: Control<Values>;
  when: (values: Values) => boolean;
  /** The fields inside. While one holds an answer it stays in view: nothing is saved unseen. */
  holds: Path<Values>[];
  children: ReactNode;
}

function isAnswered(value: unknown): boolean {
  return Array.isArray(value)
    ? value.length > 0
    : value !== null && value !== undefined && value !== '';
}

export function FollowUp<Values extends FieldValues>({
  control,
  when,
  holds,
  children,
}: FollowUpProps<Values>): ReactNode {
  const applies = useWatch({ control, compute: when });
  const answers: unknown[] = useWatch({ control, name: holds });
  // Deleting the last letter must not take the field from under the cursor.
  const [hasFocus, setHasFocus] = useState(false);
  if (!applies && !hasFocus && !answers.some(isAnswered)) return null;
  return (
    <div
      onFocus={() => setHasFocus(true)}
      onBlur={() => setHasFocus(false)}
      className="ml-1 grid grid-cols-1 gap-5 border-l-2 border-navy/20 pl-4"
    >
      {children}
    </div>
  );
}
