import { use, type ReactNode } from 'react';
import { FormStatus } from './field-registry';

/** For a form that is left or emptied once saved: what was typed after the press would be in neither the save nor a draft. */
export function LockedWhileSaving({ children }: { children: ReactNode }): ReactNode {
  return (
    <div inert={use(FormStatus).isSubmitting} className="contents">
      {children}
    </div>
  );
}
