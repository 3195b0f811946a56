import { Tooltip as Radix } from 'radix-ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';

const DELAY_MS = { enter: 100, enterTouch: 700, leaveTouch: 1500 };

interface TooltipProps {
  label: string;
  side?: 'bottom' | 'right';
  children: ReactElement;
}

export function Tooltip({ label, side = 'bottom', children }: TooltipProps): ReactNode {
  const [isHovered, setHovered] = useState(false);
  // Radix leaves touch alone, so the long press is ours.
  const [isHeld, setHeld] = useState(false);
  const timer = useRef(0);
  const holdAfter = (held: boolean, delay: number): void => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setHeld(held), delay);
  };
  return (
    <Radix.Provider delayDuration={DELAY_MS.enter}>
      <Radix.Root open={isHovered || isHeld} onOpenChange={setHovered}>
        <Radix.Trigger
          asChild
          onTouchStart={() => holdAfter(true, DELAY_MS.enterTouch)}
          onTouchEnd={() => holdAfter(false, DELAY_MS.leaveTouch)}
          onTouchCancel={() => holdAfter(false, 0)}
        >
          {children}
        </Radix.Trigger>
        <Radix.Portal>
          <Radix.Content
            side={side}
            sideOffset={6}
            className="z-50 rounded-md bg-ink px-2 py-1 text-xs text-white"
          >
            {label}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
