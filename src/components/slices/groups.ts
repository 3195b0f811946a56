import {
  CalendarDays,
  ChartNoAxesGantt,
  ClipboardList,
  FlaskConical,
  IdCard,
  ListChecks,
  MessagesSquare,
  type LucideIcon,
} from 'lucide-react';

export interface RecordGroup {
  label: string;
  /** What the patient calls it, where that differs. */
  ownLabel?: string;
  /** For a guardian or carer, where the patient's name for it would be wrong. */
  proxyLabel?: string;
  icon: LucideIcon;
  /** Among the entries of the patient's menu too. */
  order: number;
}

/** The tabs that follow a chart's Summary. For the patient, they are entries of the main menu. */
export const RECORD_GROUPS = {
  timeline: { label: 'Timeline', icon: ChartNoAxesGantt, order: 45 },
  visits: { label: 'Visits', icon: CalendarDays, order: 50 },
  treatment: { label: 'Treatment', icon: ListChecks, order: 60 },
  results: { label: 'Results', icon: FlaskConical, order: 70 },
  history: {
    label: 'History',
    ownLabel: 'My health',
    proxyLabel: 'Health',
    icon: ClipboardList,
    order: 80,
  },
  messages: { label: 'Messages', icon: MessagesSquare, order: 90 },
  admin: { label: 'Admin', icon: IdCard, order: 100 },
} satisfies Record<string, RecordGroup>;

/** The headings of the Settings page. */
export const SETTING_GROUPS = {
  account: 'Your account',
  sharing: 'Who sees the record',
  practice: 'Your practice',
  booking: 'Booking and fees',
  charting: 'Charting and forms',
  data: 'Access and data',
};
