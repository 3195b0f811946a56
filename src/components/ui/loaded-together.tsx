import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { RoundContext, type Round } from '@/platform/use-cases';
import { PanelSpinner } from './spinner';

/**
 * Shows a screen of many cards once its round of reads is in, so that no card pushes another
 * aside. A read that failed is reported by its own card.
 */
export function LoadedTogether({
  round,
  children,
}: {
  round: Round;
  children: ReactNode;
}): ReactNode {
  const [isShown, setShown] = useState(round.isIn);
  useEffect(() => {
    // A transition is rendered in slices, which leaves the page free to answer.
    if (round.isIn) startTransition(() => setShown(true));
  }, [round.isIn]);
  return isShown ? <RoundContext value={round}>{children}</RoundContext> : <PanelSpinner />;
}
