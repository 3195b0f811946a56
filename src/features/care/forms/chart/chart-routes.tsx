import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { useMayWrite } from '@/components/care/may-write';
import { NotFound } from '@/components/ui/not-found';
import { useRecord } from '@/hooks/record';
import { useRight } from '@/hooks/session';
import { FillPage } from './fill-page';
import { FormsPage } from './forms-page';
import { ResponsePage } from './response-page';
import { TrendPage } from './trend-page';

export function ChartFormRoutes(): ReactNode {
  const [{ isOwn }, mayWrite, seesCharts] = [useRecord(), useMayWrite(), useRight('view-charts')];
  return (
    <Routes>
      <Route index element={<FormsPage />} />
      {(isOwn || mayWrite) && <Route path="fill/:formId" element={<FillPage />} />}
      {(isOwn || seesCharts) && (
        <>
          <Route path="responses/:responseId" element={<ResponsePage />} />
          <Route path="trends/:formId" element={<TrendPage />} />
        </>
      )}
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
