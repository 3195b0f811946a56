import { use, type ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { FormStatus } from './field-registry';
import { SubmitButton } from './submit-button';

interface FormActionsProps {
  submit: string;
  /** Where Cancel leads, or what it does. */
  cancel: string | (() => void);
  /** Set apart at the other end, such as a Delete button. */
  children?: ReactNode;
}

export function FormActions({ submit, cancel, children }: FormActionsProps): ReactNode {
  const { onCancel } = use(FormStatus);
  return (
    <div className="flex flex-wrap gap-2">
      <SubmitButton>{submit}</SubmitButton>
      {typeof cancel === 'string' ? (
        <ButtonLink to={cancel} variant="secondary" onClick={onCancel}>
          Cancel
        </ButtonLink>
      ) : (
        <Button variant="secondary" data-cancel onClick={cancel}>
          Cancel
        </Button>
      )}
      {children && <div className="ml-auto flex flex-wrap gap-2">{children}</div>}
    </div>
  );
}
