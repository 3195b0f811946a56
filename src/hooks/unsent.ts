import { atom, useAtomValue } from 'jotai';
import { useState } from 'react';
import { unsentAtom, useSession } from './session';

/** True while a failure takes a screen down, when its forms keep their text for the next try. */
export const isCrashingAtom = atom(false);

export interface Unsent<Text> {
  read(): Text | undefined;
  keep(text: Text): void;
  forget(): void;
}

/** A place for one form's text that outlives the session, for the same account in the same context alone. */
export function useUnsent<Text>(name: string): Unsent<Text> {
  const all = useAtomValue(unsentAtom);
  const { user, context } = useSession();
  const [uid, form] = [user.uid, `${context.id} ${name}`];
  const [slot] = useState<Unsent<Text>>(() => ({
    // Only this form writes under its name.
    read: () => all.get(uid)?.get(form) as Text | undefined,
    keep: (text) => void all.set(uid, (all.get(uid) ?? new Map<string, unknown>()).set(form, text)),
    forget: () => void all.get(uid)?.delete(form),
  }));
  return slot;
}
