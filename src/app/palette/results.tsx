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
    return `${countOf(results.length, 'result')}. The arrow keys choose one, and Enter opens it.`;
  }

  return (
    <>
      {asking && <p className="px-4 pt-2.5 font-medium">{asking.label}</p>}
      <div
        id={id}
        role="listbox"
        aria-label="Results"
        // Each search starts at the top of its list.
        key={typed}
        className="max-h-[60dvh] scroll-py-2 overflow-y-auto border-b p-2 empty:hidden"
      >
        {results.map(({ label, icon: Icon, detail, run }, index) => (
          <button
            key={`${label} ${index}`}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            // The focus stays in the field.
            onMouseDown={(event) => event.preventDefault()}
            onClick={run}
            className="flex min-h-11 w-full items-center gap-3 rounded-lg px-2 text-left hover:bg-canvas aria-selected:bg-navy-soft md:min-h-10"
          >
            <Icon size={18} className="shrink-0 text-muted" aria-hidden />
            <span className="min-w-0 grow font-medium">{label}</span>{' '}
            <span className="text-right text-muted max-sm:text-xs">{detail}</span>
          </button>
        ))}
      </div>
      <output className="block px-4 py-2.5 text-xs text-muted">{status()}</output>
    </>
  );
}
