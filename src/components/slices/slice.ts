import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Soap } from '@core/care/notes/note';
import type { Part } from '@core/contract/parts';
import type { CalendarDate } from '@core/time/calendar-date';
import type { AddressFilters } from '@/hooks/address-filters';
import type { PlannedRead } from '@/hooks/use-cases';
import type { Audience } from './audience';
import type { RECORD_GROUPS, SETTING_GROUPS } from './groups';

/** A screen whose calls would be refused has no route, because a refusal signs the person out. */
export interface Screen {
  path: string;
  element: ReactNode;
  shownTo: Audience;
  /** For the top bar, where no menu entry names the screen. */
  title?: string;
}

interface Offered {
  label: string;
  shownTo: Audience;
  /** Further words by which the palette finds it. */
  keywords?: string;
}

/** A page that the palette offers. */
interface Destination extends Offered {
  to: string;
  icon: LucideIcon;
}

export interface MenuEntry extends Destination {
  order: number;
  badge?: ReactNode;
}

/** A row of the Settings page. */
interface Setting extends Destination {
  detail: string;
  under: keyof typeof SETTING_GROUPS;
  order: number;
}

/** A part of a record, under one of a chart's tabs or of the entries in the patient's menu. */
interface TabPart extends Offered {
  /** Within the record. */
  to: string;
  /** What the patient calls it, where that differs. */
  ownLabel?: string;
  under: keyof typeof RECORD_GROUPS;
  order: number;
}

/** An address, or a dialog that opens over the page. */
export type Opened = string | ((onClose: () => void) => ReactNode);

interface Action extends Offered {
  icon: LucideIcon;
  opens: Opened;
}

export interface NamedPatient {
  id: string;
  name: string;
}

/** An action on the open chart. Anywhere else, the palette asks for the patient. */
export interface ChartAction extends Offered {
  icon: LucideIcon;
  opens: (patient: NamedPatient) => Opened;
}

export type Place =
  | 'summary-top'
  | 'summary-changes'
  | 'summary-main'
  | 'summary-side'
  | 'desk'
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
  tabs?: TabPart[];
  settings?: Setting[];
  actions?: Action[];
  chartActions?: ChartAction[];
  cards?: SliceCard[];
  visitTools?: VisitTool[];
}
