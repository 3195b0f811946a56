import { useEffect, useRef, type RefObject } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';

/** What now stands where something was removed. Never a control, which a second Enter would press. */
function successorOf(removal: MutationRecord, changes: MutationRecord[]): HTMLElement | undefined {
  const { target, nextSibling } = removal;
  const added = changes.flatMap((each) => (each.target === target ? [...each.addedNodes] : []));
  return [...added, nextSibling, target].find(
    (node): node is HTMLElement =>
      node instanceof HTMLElement && node.isConnected && node.tabIndex < 0,
  );
}

/** When a control goes as it is used, the focus would fall to the top of the document. */
function catchFocus(page: HTMLElement): () => void {
  let focused: Element | null = null;
  const remember = (): void => void (focused = document.activeElement);
  const observer = new MutationObserver((changes) => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const removal = changes.find(({ removedNodes }) =>
      [...removedNodes].some((node) => node.contains(focused)),
    );
    focused = null;
    const successor = (removal && successorOf(removal, changes)) ?? page;
    successor.tabIndex = -1;
    successor.focus({ preventScroll: true });
  });
  page.addEventListener('focusin', remember);
  observer.observe(page, { childList: true, subtree: true });
  return () => {
    page.removeEventListener('focusin', remember);
    observer.disconnect();
  };
}

/** For a dialog of links, which would otherwise take the focus back from the page that it opened. */
export function keepFocusOnPage(event: Event): void {
  if (document.activeElement?.closest('main')) event.preventDefault();
}

/** Keeps the keyboard, and a screen reader, in the page's content. */
export function usePageFocus(): RefObject<HTMLElement | null> {
  const { pathname } = useLocation();
  const navigation: string = useNavigationType();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);

  // What a page load would do: start at the top, and let the keyboard start in the new content.
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    if (navigation !== 'POP') window.scrollTo(0, 0);
    // While a screen's code loads, the last one is only hidden, and still holds the focus.
    const focused = document.activeElement;
    if (!main.current?.contains(focused) || focused?.getClientRects().length === 0)
      main.current?.focus({ preventScroll: true });
  }, [pathname, navigation]);

  useEffect(() => (main.current ? catchFocus(main.current) : undefined), []);
  return main;
}
