import { CalendarDays, CalendarPlus, Clock, Inbox } from 'lucide-react';
import { listChartAppointments, listOwnVisits } from '@core/care/calendar/use-cases';
import { clerksWith, staffWith, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { NEXT_VISIT, NextVisitRow } from './next-visit-row';
import { NextVisitCard } from './patient/next-visit-card';

const CalendarPage = lazyScreen(async () => (await import('./calendar-page')).CalendarPage);
const HoursPage = lazyScreen(async () => (await import('./hours/hours-page')).HoursPage);
const VisitsPage = lazyScreen(async () => (await import('./patient/visits-page')).VisitsPage);
const RequestPage = lazyScreen(async () => (await import('./patient/request-page')).RequestPage);
const ChartVisits = lazyScreen(async () => (await import('./chart-visits')).ChartVisits);
const FollowUp = lazyScreen(async () => (await import('./follow-up')).FollowUp);
const FollowUpCard = lazyScreen(async () => (await import('./follow-up')).FollowUpCard);

export const calendarSlice: Slice = {
  screens: [
    { path: 'calendar', element: <CalendarPage />, shownTo: staffWith('view-appointments') },
    { path: 'calendar/hours', element: <HoursPage />, shownTo: staffWith('view-appointments') },
    { path: 'visits', element: <VisitsPage />, shownTo: thePatient },
    { path: 'visits/request', element: <RequestPage />, shownTo: thePatient },
  ],
  recordScreens: [
    { path: 'visits', element: <ChartVisits />, shownTo: staffWith('view-appointments') },
  ],
  menu: [
    {
      to: '/calendar',
      label: 'Calendar',
      icon: CalendarDays,
      shownTo: staffWith('view-appointments'),
      order: 10,
    },
  ],
  destinations: [
    {
      to: '/calendar?view=requests',
      label: 'Visit requests',
      icon: Inbox,
      shownTo: staffWith('view-appointments'),
    },
  ],
  tabs: [
    {
      to: '/visits',
      label: 'Appointments',
      under: 'visits',
      shownTo: staffWith('view-appointments'),
      order: 20,
    },
    { to: '/visits', label: 'Appointments', under: 'visits', shownTo: thePatient, order: 5 },
  ],
  settings: [
    {
      to: '/calendar/hours',
      label: 'Hours and time off',
      detail: 'When each provider can be booked',
      icon: Clock,
      under: 'booking',
      shownTo: staffWith('view-appointments'),
      order: 20,
    },
  ],
  actions: [
    {
      label: 'Book a visit',
      icon: CalendarPlus,
      shownTo: staffWith('manage-appointments'),
      opens: '/calendar?book=1',
      keywords: 'new appointment',
    },
    {
      label: 'Request a visit',
      icon: CalendarPlus,
      shownTo: thePatient,
      opens: '/visits/request',
      keywords: 'book new appointment',
    },
  ],
  chartActions: [
    {
      label: 'Book a visit',
      icon: CalendarPlus,
      shownTo: staffWith('manage-appointments'),
      opens: ({ id }) => `/calendar?book=1&patientId=${id}`,
      keywords: 'new appointment',
    },
  ],
  cards: [
    { element: <FollowUp />, shownTo: staffWith('manage-appointments'), at: { 'after-visit': 10 } },
    {
      element: <FollowUpCard />,
      shownTo: staffWith('view-appointments'),
      at: { 'visit-summary': 10 },
    },
    {
      element: <NextVisitRow />,
      shownTo: clerksWith('view-appointments'),
      at: { desk: 10 },
      reads: ({ patientId }) => [planRead(listChartAppointments, { patientId, ...NEXT_VISIT })],
    },
    {
      element: <NextVisitCard />,
      shownTo: thePatient,
      at: { 'home-side': 10 },
      reads: () => [planRead(listOwnVisits, { pageSize: 1 })],
    },
  ],
};
