import { User } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '@core/time/format';
import type { ChartAction } from '@/components/slices/slice';
import { errorMessage } from '@/hooks/error-message';
import { matching, type Command } from './command';
import { useCommands, type Outcomes } from './use-commands';
import { useFoundPatients } from './use-found-patients';

interface ResultsProps extends Outcomes {
  id: string;
  typed: string;
  active: number;
  /** The action whose patient is being chosen. */
  asking: ChartAction | null;
}

export function Results({ id, typed, active, asking, ...outcomes }: ResultsProps): ReactNode {
  const commands = useCommands(outcomes);
  const { patients, isSearching, more, error } = useFoundPatients(typed);
  // Patients come last, so that a late answer never moves the row that Enter opens.
  const results: Command[] = [
    ...(asking ? [] : matching(typed, commands)),
    ...patients.map(({ detail, ...patient }) => ({
      label: patient.name,
      icon: User,
      detail,
      run: () => outcomes.onOpen(asking ? asking.opens(patient) : `/patients/${patient.id}`),
    })),
  ];

  function status(): string {
    if (error) return errorMessage(error);
    if (isSearching) return 'Searching…';
    if (more > 0) return `And ${countOf(more, 'more patient')}. Type more to narrow it down.`;
    if (asking && typed.trim() === '') return 'Type the patient’s name. Backspace goes back.';
    if (results.length === 0) return 'Nothing matches.';
    return `${countOf(results.length, 'result')}. Use the arrow keys and Enter.`;
  }

  return (
    <>
      {asking && <p className="px-4 pt-2.5 font-medium">{asking.label}</p>}
      <div
        // Each search starts at the top of its list.
        key={typed}
        role="presentation"
        tabIndex={-1}
        // The focus stays in the field.
        onMouseDown={(event) => event.preventDefault()}
        className="max-h-[60dvh] overflow-y-auto border-b"
      >
        <table id={id} role="grid" aria-label="Results" className="w-full">
          <tbody>
            {results.map(({ label, icon: Icon, detail, run }, index) => (
              <tr
                key={`${label} ${index}`}
                id={`${id}-${index}`}
                aria-selected={index === active}
                onClick={run}
                className="h-11 cursor-pointer hover:bg-canvas aria-selected:bg-navy-soft"
              >
                <td className="relative py-1 pl-11.5 font-medium">
                  <Icon
                    size={18}
                    className="absolute top-1/2 left-4 -translate-y-1/2 text-muted"
                    aria-hidden
                  />
                  {label}
                </td>
                <td className="py-1 pr-4 pl-3 text-right wrap-anywhere text-muted max-sm:text-xs">
                  {detail}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <output className="block px-4 py-2.5 text-xs text-muted">{status()}</output>
    </>
  );
}
