import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const MoveOutCard = lazyScreen(async () => (await import('./move-out-card')).MoveOutCard);

export const moveOutSlice: Slice = {
  cards: [
    {
      element: <MoveOutCard />,
      // That role's name is fixed, and no other can have it.
      shownTo: (context) => context.kind === 'staff' && context.role === 'Owner',
      at: { practice: 90 },
    },
  ],
};
