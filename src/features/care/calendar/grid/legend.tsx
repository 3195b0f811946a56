import type { ReactNode } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { Swatch } from '@/components/care/visit-colour';

/** The types that are in view. */
export function Legend({ visits }: { visits: Appointment[] }): ReactNode {
  const types = new Map(
    visits.flatMap(({ visitTypeName, colour }) =>
      visitTypeName && colour ? [[visitTypeName, colour] as const] : [],
    ),
  );
  if (types.size === 0) return null;
  return (
    <ul aria-label="Visit types" className="flex flex-wrap gap-x-4 gap-y-1 text-xs">
      {[...types]
        .toSorted(([a], [b]) => a.localeCompare(b))
        .map(([name, colour]) => (
          <li key={name}>
            <Swatch colour={colour} /> {name}
          </li>
        ))}
    </ul>
  );
}
