import type { ReactNode } from 'react';
import { mayBeSaved } from '@core/client/errors';
import { errorCause } from '@/hooks/error-message';
import { ActionButton } from './action-button';
import type { ButtonProps } from './button';

interface StripeButtonProps extends ButtonProps {
  getLink: () => Promise<{ url: string }>;
}

/** Stripe's links run out quickly, so one is asked for only at the press. */
export function StripeButton({ getLink, ...button }: StripeButtonProps): ReactNode {
  async function open(): Promise<void> {
    try {
      location.assign((await getLink()).url);
    } catch (error) {
      // Asking for a link changes nothing, so nobody should wonder whether they have paid or cancelled.
      throw mayBeSaved(error) ? new Error(errorCause(error)) : error;
    }
  }
  return <ActionButton {...button} action={open} />;
}
