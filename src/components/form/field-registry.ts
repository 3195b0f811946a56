import { createContext } from 'react';

export interface RegisteredField {
  name: string;
  label: string;
  /** Of the element that takes the focus. */
  id: string;
}

/** Lets a form's summary name its fields as the person sees them. Returns the way to leave. */
export const RegisterField = createContext<(field: RegisteredField) => () => void>(
  () => () => undefined,
);

export interface Problem extends RegisteredField {
  message: string;
}

export const FormStatus = createContext<{
  problems: Problem[];
  isValid: boolean;
  /** It is being saved, or waits for an upload. */
  isBusy: boolean;
  /** The key for a mutation that uploads a field's file. The form cannot be sent without that file meanwhile. */
  uploadKey?: string[];
  onCancel?: () => void;
}>({
  problems: [],
  isValid: true,
  isBusy: false,
});
