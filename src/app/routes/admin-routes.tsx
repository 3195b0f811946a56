import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { NotFound } from '@/components/ui/not-found';
import { AnswerTicketPage } from '@/features/help/tickets/answer-ticket-page';
import { SupportCenterPage } from '@/features/help/tickets/support-center-page';
import { AnalyticsPage } from '@/features/operator/analytics-page';
import { PracticesPage } from '@/features/operator/practices-page';
import { UsersPage } from '@/features/operator/users-page';

export function AdminRoutes(): ReactNode {
  return (
    <Routes>
      <Route path="users" element={<UsersPage />} />
      <Route path="practices" element={<PracticesPage />} />
      <Route path="analytics" element={<AnalyticsPage />} />
      <Route path="tickets" element={<SupportCenterPage />} />
      <Route path="tickets/:ticketId" element={<AnswerTicketPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
