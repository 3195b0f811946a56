import { createContext, use } from 'react';
import type { Path, Place } from '@core/care/forms/lay-out';
import type { FormToFill } from '@core/care/forms/response-contract';
import type { Field } from '@/components/form/use-field';

/** What each question of a form on screen needs. */
export interface Filling {
  form: FormToFill;
  /** The one whom the form is about, as the signer is asked about them. */
  givenName: string;
  set: (path: Path, value: unknown) => void;
  fieldAt: (place: Place) => Field;
  upload: (bytes: Uint8Array) => Promise<{ fileId: string }>;
}

export const FillingContext = createContext<Filling | null>(null);

export function useFilling(): Filling {
  const filling = use(FillingContext);
  if (!filling) throw new Error('This belongs inside a form that is being filled in');
  return filling;
}

export function listOf(given: unknown): unknown[] {
  return given === undefined || given === null ? [] : [given].flat();
}
