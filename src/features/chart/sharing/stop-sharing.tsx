import type { ReactNode } from 'react';
import type { CareLink } from '@core/chart/sharing/contract';
import { endCareLink } from '@core/chart/sharing/use-cases';
import { ConfirmButton } from '@/components/ui/confirm';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

const CONSEQUENCES = {
  'What they keep':
    'Their own visits, notes, care plans, orders, bills and messages, and a dated, read-only copy of what they can see today. What you withhold stays withheld.',
  'What stops':
    'They see nothing that you add or change from now on. Your upcoming visits there are cancelled, and you can no longer message each other. They are told that you stopped sharing.',
  'What you keep':
    'Your whole record, and all that they shared with you. You can ask to join them again at any time.',
};

export function StopSharing({ link }: { link: CareLink }): ReactNode {
  const [end, toast] = [useAction(endCareLink), useToast()];
  return (
    <ConfirmButton
      variant="quiet"
      size="small"
      question={{
        title: `Stop sharing with ${link.practiceName}?`,
        description: Object.entries(CONSEQUENCES).map(([heading, text]) => (
          <span key={heading} className="mt-3 block">
            <strong className="block font-medium text-ink">{heading}</strong> {text}
          </span>
        )),
        confirmLabel: 'Stop sharing',
        cancelLabel: 'Keep sharing',
        destructive: true,
        async onConfirm() {
          await end.mutateAsync({ linkId: link.id });
          toast({ type: 'success', title: 'Sharing has stopped' });
        },
      }}
    >
      Stop sharing<span className="sr-only"> with {link.practiceName}</span>
    </ConfirmButton>
  );
}
