import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Soap } from '@core/care/notes/note';
import type { Part } from '@core/contract/parts';
import type { CalendarDate } from '@core/time/calendar-date';
import type { AddressFilters } from '@/hooks/address-filters';
import type { PlannedRead } from '@/hooks/use-cases';
import type { Audience } from './audience';

/** A screen whose calls would be refused has no route, because a refusal signs the person out. */
export interface Screen {
  path: string;
  element: ReactNode;
  shownTo: Audience;
  /** For the top bar, where no menu entry names the screen. */
  title?: string;
}

/** A page that the search offers. */
interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
  shownTo: Audience;
}

interface MenuEntry extends Destination {
  order: number;
  badge?: ReactNode;
}

interface ChartTab {
  /** Within the chart. */
  to: string;
  label: string;
  shownTo: Audience;
  order: number;
}

export type Place =
  | 'summary-top'
  | 'summary-changes'
  | 'summary-main'
  | 'summary-side'
  | 'details'
  | 'practice'
  | 'home-top'
  | 'home-side'
  | 'home-main'
  | 'dashboard-urgent'
  | 'dashboard-upcoming'
  | 'inbox'
  | 'inbox-side'
  | 'orders'
  | 'changes-top'
  | 'changes'
  | 'beside-note'
  | 'above-intake'
  | 'above-plans'
  | 'below-plans'
  | 'above-medications'
  | 'after-visit'
  | 'below-note'
  | 'visit-summary'
  | 'beside-plan';

/** What a card's reads depend on. */
interface Opening {
  patientId: string;
  filters: AddressFilters;
  today: CalendarDate;
}

export interface SliceCard {
  element: ReactNode;
  shownTo: Audience;
  /** Its order in each place where it stands. */
  at: Partial<Record<Place, number>>;
  /** Sent with those of the other cards. A read that is missing here would wait for them all. */
  reads?: (opening: Opening) => PlannedRead[];
}

/** An editor that opens beside the note, from a button under one of its sections. */
export interface VisitTool {
  label: string;
  section: keyof Soap;
  element: ReactNode;
  /** The part of the record that it writes, which the patient may withhold. */
  writes?: Part;
  shownTo: Audience;
  order: number;
}

/** All that one capability adds to the signed-in app. A lower `order` comes first. */
export interface Slice {
  screens?: Screen[];
  /** Below a chart's address, or at the top for the record's own patient. */
  recordScreens?: Screen[];
  menu?: MenuEntry[];
  destinations?: Destination[];
  tabs?: ChartTab[];
  cards?: SliceCard[];
  visitTools?: VisitTool[];
}
