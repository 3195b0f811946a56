import type { ReactNode } from 'react';
import { cn } from '@/components/ui/class-names';
import type { Field } from './use-field';

interface FrameProps {
  field: Field;
  className?: string;
  children: ReactNode;
}

function Hint({ field }: { field: Field }): ReactNode {
  return (
    <p id={`${field.id}-hint`} className="text-muted empty:hidden">
      {field.hint}
    </p>
  );
}

function Message({ field }: { field: Field }): ReactNode {
  return (
    <p id={`${field.id}-error`} className="font-medium text-danger empty:hidden">
      {field.error}
    </p>
  );
}

export function FieldFrame({ field, className, children }: FrameProps): ReactNode {
  return (
    <div
      data-field={field.name}
      className={cn('grid min-w-0 grid-cols-1 content-start gap-1.5', className)}
    >
      <label htmlFor={field.id} className="font-medium">
        {field.label}
      </label>
      <Hint field={field} />
      {children}
      <Message field={field} />
    </div>
  );
}

/** For a question that is answered with several controls. */
export function GroupFrame({ field, className, children }: FrameProps): ReactNode {
  return (
    <fieldset
      id={field.id}
      data-field={field.name}
      tabIndex={-1}
      aria-describedby={field.describedBy}
      className={cn('min-w-0', className)}
    >
      <legend className="mb-1.5 font-medium">{field.label}</legend>
      <div className="grid grid-cols-1 gap-1.5">
        <Hint field={field} />
        {children}
        <Message field={field} />
      </div>
    </fieldset>
  );
}

/** Fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-5 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none sm:gap-4">
      {children}
    </div>
  );
}
