import { Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { preloadScreen } from '@/components/slices/lazy-screen';
import type { Opened } from '@/components/slices/slice';
import { Recoverable } from '@/components/ui/recoverable';
import { keepFocusOnPage } from '../shell/use-page-focus';
import { Palette, Results } from './palette';

export function PaletteButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [dialog, setDialog] = useState<ReactNode>(null);
  const navigate = useNavigate();

  function open(opened: Opened): void {
    setOpen(false);
    if (typeof opened === 'string') void navigate(opened);
    else setDialog(opened(() => setDialog(null)));
  }

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey)) return;
      preloadScreen(Results);
      if (event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setOpen(true);
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <Dialog.Root open={isOpen} onOpenChange={setOpen}>
        <Dialog.Trigger
          aria-keyshortcuts="Control+K Meta+K"
          onPointerEnter={() => preloadScreen(Results)}
          className="flex h-10 shrink-0 items-center gap-2 rounded-lg px-2.5 text-navy hover:bg-navy-soft md:mr-1 md:h-9 md:w-52 md:border md:text-muted md:hover:bg-canvas"
        >
          <Search size={20} className="md:size-4" aria-hidden />
          <span className="grow text-left max-md:sr-only">Search</span>
          <kbd aria-hidden className="font-sans text-xs max-md:hidden">
            {navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K'}
          </kbd>
        </Dialog.Trigger>
        <Dialog.Portal>
          <Dialog.Overlay className="fixed inset-0 z-40 bg-ink/40 p-4 sm:pt-24">
            <Dialog.Content
              onCloseAutoFocus={keepFocusOnPage}
              aria-describedby={undefined}
              className="mx-auto max-w-xl card shadow-xl"
            >
              <Palette onOpen={open} />
            </Dialog.Content>
          </Dialog.Overlay>
        </Dialog.Portal>
      </Dialog.Root>
      {dialog && (
        <Recoverable part="The dialog">
          <Suspense>{dialog}</Suspense>
        </Recoverable>
      )}
    </>
  );
}
