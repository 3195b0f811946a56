import { useSearchParams } from 'react-router-dom';
import type { BookingPage, PublicType } from '@core/care/booking/public-contract';
import { MOST_PEOPLE } from '@core/care/booking/rules';
import { timeZone } from '@core/rules/time-zone';
import { deviceTimeZone } from '@core/time/time-zone';

/** What the visitor has chosen so far. It is in the address, which holds nothing about anyone. */
export interface Choice {
  type: PublicType | undefined;
  /** None for someone who books for themselves. */
  children: number;
  /** Those at which the type is offered, and the chosen one. A video visit has neither. */
  branches: BookingPage['branches'];
  branchId: string | undefined;
  providers: BookingPage['providers'];
  providerId: string | undefined;
  step: string | null;
  set: (changes: Record<string, string | undefined>) => void;
  /** Back returns from it. */
  goTo: (step: string | undefined) => void;
}

export function useChoice(page: BookingPage): Choice {
  const [params, setParams] = useSearchParams();
  const { visitTypes } = page;
  const type =
    visitTypes.length === 1
      ? visitTypes[0]
      : visitTypes.find(({ id }) => id === params.get('type'));
  const offers = type?.offers ?? [];
  const branches = type?.isVideo
    ? []
    : page.branches.filter(({ id }) => offers.some((offer) => offer.branchId === id));
  const branchId = (branches.find(({ id }) => id === params.get('at')) ?? branches[0])?.id;
  const providers = page.providers.filter(({ id }) =>
    offers.some((offer) => offer.providerId === id && (!branchId || offer.branchId === branchId)),
  );
  const children = Number(params.get('children'));

  function change(changes: Record<string, string | undefined>, replace: boolean): void {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace });
  }
  return {
    type,
    children: Number.isInteger(children) && children > 0 && children <= MOST_PEOPLE ? children : 0,
    branches,
    branchId,
    providers,
    providerId: providers.find(({ id }) => id === params.get('with'))?.id,
    step: params.get('step'),
    set: (changes) => change(changes, true),
    goTo(step): void {
      change({ step }, false);
      scrollTo({ top: 0 });
    },
  };
}

/** Some devices name a zone that the server could not count in. */
export function visitorsZone(): string {
  return timeZone.safeParse(deviceTimeZone()).data ?? 'UTC';
}

/** "First child", for a booking of several. */
export function nameOfPlace(place: number, children: number): string {
  return children > 1 ? `${['First', 'Second', 'Third', 'Fourth'][place]} child` : 'Your child';
}
