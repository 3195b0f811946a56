import type { CheckoutState } from '@core/care/checkout/contract';
import type { Payer } from './payments';

interface CheckoutId {
  accountId: string;
  sessionId: string;
}

/** Money that went back to the payer, by a refund or a lost dispute. */
interface Return {
  id: string;
  amount: number;
  /** It never arrived, and is the practice's again. */
  hasFailed: boolean;
}

export interface ProviderCheckout {
  state: CheckoutState;
  amount: number;
  /** Only while it is open. */
  url: string | null;
  paymentId: string | null;
  /** The oldest first. */
  returns: Return[];
}

interface Charge {
  title: string;
  amount: number;
  currency: string;
  paidUrl: string;
  backUrl: string;
}

/** Whose account an event is from, and which of its objects it names. Nothing else in it is believed. */
export interface ConnectEvent {
  accountId: string | null;
  /** Empty for an event about the account itself. */
  objectIds: string[];
}

/**
 * Payments from patients, straight into a practice's own account at the provider. Whatever asks it
 * may throw `Unavailable`, and may take seconds to, so never call it inside a transaction.
 */
export interface Connect {
  takes(currency: string): boolean;
  createAccount(practice: Payer): Promise<string>;
  /** False too once the practice has withdrawn our access. */
  isReady(accountId: string): Promise<boolean>;
  /** The address of the page on which the practice gives its details. */
  openOnboarding(accountId: string, returnUrl: string): Promise<string>;
  /** Null for an amount that is too small or too large to be charged. */
  openCheckout(
    accountId: string,
    charge: Charge,
  ): Promise<{ sessionId: string; url: string } | null>;
  /** Null once it is out of our reach. */
  readCheckout(id: CheckoutId): Promise<ProviderCheckout | null>;
  /** Does nothing to one that is no longer open. */
  expireCheckout(id: CheckoutId): Promise<void>;
  /** Null unless it is signed and recent. */
  readEvent(body: Uint8Array, signature: string): Promise<ConnectEvent | null>;
}
