import { atom, useStore } from 'jotai';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { ACTING_FOR } from '@core/account/sessions/acting-for';
import type { Session } from '@core/account/sessions/session';
import { ButtonLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { PageSpinner } from '@/components/ui/spinner';
import { useSession } from '@/hooks/session';
import { useSwitchContext } from '@/hooks/switch-context';

const lastShownAtom = atom<Session | null>(null);

function isOtherPerson(before: Session | null, { user, context }: Session): boolean {
  return (
    before?.user.uid === user.uid &&
    before.context.kind === 'patient' &&
    context.kind === 'patient' &&
    before.context.id !== context.id
  );
}

function Switching({ contextId }: { contextId: string }): ReactNode {
  const [{ pathname, search, hash }, { otherContexts }] = [useLocation(), useSession()];
  const [isClosed, setClosed] = useState(!otherContexts.some(({ id }) => id === contextId));
  const switchTo = useSwitchContext();
  const hasAsked = useRef(false);
  const ask = useEffectEvent(async () =>
    setClosed(!(await switchTo(contextId, pathname + search + hash))),
  );
  useEffect(() => {
    // A second call would find the session ended by the first.
    if (!isClosed && !hasAsked.current) void ask();
    hasAsked.current = true;
  }, [isClosed]);
  if (!isClosed) return <PageSpinner />;
  return (
    <Page
      narrow
      title="This link is for another record"
      description="It cannot be opened with this login now."
    >
      <div>
        <ButtonLink to="/">Go to the dashboard</ButtonLink>
      </div>
    </Page>
  );
}

/**
 * A patient's addresses name nobody. So an emailed link says whom it is for, and a page that was open
 * for one child is left when another tab switches to a sibling.
 */
export function RightPerson({ children }: { children: ReactNode }): ReactNode {
  const [session, store] = [useSession(), useStore()];
  const { pathname, search, hash } = useLocation();
  const query = new URLSearchParams(search);
  const wanted = query.get(ACTING_FOR);
  const [isLeft, setLeft] = useState(
    () => !wanted && isOtherPerson(store.get(lastShownAtom), session),
  );
  if (isLeft && pathname === '/') setLeft(false);
  useEffect(() => store.set(lastShownAtom, session), [session, store]);

  if (isLeft) return <Navigate replace to="/" />;
  if (!wanted) return children;
  if (wanted !== session.context.id) return <Switching key={wanted} contextId={wanted} />;
  query.delete(ACTING_FOR);
  return <Navigate replace to={{ pathname, search: query.toString(), hash }} />;
}
