import type { ReactNode } from 'react';
import { titleOf } from '@core/record/part-titles';
import { formatInstant } from '@core/time/format';
import { Notice } from '@/components/ui/notice';
import { useRecord } from '@/platform/record';

/** Tells staff what a chart leaves out, so that nothing missing is taken for nothing there. */
export function SharingNotice(): ReactNode {
  const { firstName, sharingEndedAt, withheld } = useRecord().patient;
  const parts = withheld.map(titleOf).join(' · ');
  if (sharingEndedAt) {
    return (
      <Notice
        tone="warning"
        title={`${firstName} stopped sharing on ${formatInstant(sharingEndedAt)}`}
      >
        <p>
          This is your practice’s copy of what it could see then, and it cannot be changed.
          Medications, allergies and results may have changed since. {firstName} can share again
          with your Practice ID.
        </p>
        {parts && <p className="mt-1">Withheld at the time: {parts}</p>}
      </Notice>
    );
  }
  return (
    parts && (
      <Notice tone="info" title={`${firstName} withholds part of the record`}>
        {parts}
      </Notice>
    )
  );
}
