import { use, useId, type ReactNode } from 'react';
import { Button, type ButtonProps } from '@/components/ui/button';
import { FormStatus } from './field-registry';

/** Always enabled: pressing it is how one learns what is wrong. */
export function SubmitButton(button: ButtonProps): ReactNode {
  return <Button {...button} type="submit" busy={use(FormStatus).isBusy} />;
}

/** For account forms: disabled until the form is valid, with the reason in words. */
export function SubmitWhenValid({ children }: { children: ReactNode }): ReactNode {
  const { problems, isValid } = use(FormStatus);
  // With no field to name, pressing it is the only way to learn what is wrong.
  const isHeld = !isValid && problems.length > 0;
  const hintId = useId();
  return (
    <div className="grid grid-cols-1 gap-2">
      <SubmitButton disabled={isHeld} aria-describedby={hintId}>
        {children}
      </SubmitButton>
      {/* One line, so that nothing below moves as the list changes. */}
      <p id={hintId} className="min-h-4 truncate text-center text-xs text-muted">
        {isHeld && `Still needed: ${problems.map(({ label }) => label).join(', ')}`}
      </p>
    </div>
  );
}
