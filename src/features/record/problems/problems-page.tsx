import type { ReactNode } from 'react';
import { Page } from '@/components/ui/page';
import { useIsForAnother } from '@/hooks/acting-for';
import { useRecord } from '@/hooks/record';
import { ProblemList } from './problem-list';

export function ProblemsPage(): ReactNode {
  const [{ isOwn, patient }, isForAnother] = [useRecord(), useIsForAnother()];
  return (
    <Page
      narrow
      title={isOwn ? 'Health problems' : 'Problems'}
      description={
        isForAnother
          ? `${patient.firstName}’s conditions and diagnoses. Only a practice can change what it added.`
          : isOwn &&
            'Your conditions and diagnoses. A practice sees them unless you withhold your medical history, and only it can change what it added.'
      }
    >
      <div className="card p-4 sm:p-6">
        <ProblemList />
      </div>
    </Page>
  );
}
