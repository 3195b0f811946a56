import type { ReactNode } from 'react';
import { GUARDIAN_AGE } from '@core/people/proxy';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { useIsMinor } from '@/hooks/minor';

/** Who might read over the open patient's shoulder. */
export function useProxyWord(): string {
  return useIsMinor(GUARDIAN_AGE.most) ? 'guardians' : 'carers';
}

interface KeepToggleProps {
  isKept: boolean;
  /** Without it, this only says how things stand. */
  onChange?: (isKept: boolean) => Promise<unknown>;
}

/** Keeps a note or a conversation from guardians and carers. */
export function KeepToggle({ isKept, onChange }: KeepToggleProps): ReactNode {
  const whom = useProxyWord();
  return (
    <div className="flex flex-wrap items-center gap-3 empty:hidden">
      {isKept && <Badge tone="warning">Kept from {whom}</Badge>}
      {onChange && (
        <ActionButton size="small" action={() => onChange(!isKept)}>
          {isKept ? `Let ${whom} see it` : `Keep from ${whom}`}
        </ActionButton>
      )}
    </div>
  );
}
