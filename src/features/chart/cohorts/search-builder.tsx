import { Plus, X } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { hasRight } from '@core/account/sessions/session';
import {
  CRITERION_KINDS,
  MOST_ALTERNATIVES,
  MOST_GROUPS,
  RIGHT_TO_ASK,
  type Criterion,
  type Search,
} from '@core/chart/cohorts/criteria';
import { describeCriterion } from '@core/chart/cohorts/describe';
import { codesOf } from '@core/rules/choice';
import { Button } from '@/components/ui/button';
import { useSession } from '@/hooks/session';
import { CriterionDialog } from './criterion-dialog';
import { toFields, type CriterionFields } from './criterion-form';

/** Either may be one past the end, for something new. */
interface Place {
  group: number;
  index: number;
}

function withCriterion(
  search: Search,
  { group, index }: Place,
  criterion: Criterion | null,
): Search {
  const changed = (search[group] ?? []).toSpliced(index, 1, ...(criterion ? [criterion] : []));
  return search.toSpliced(group, 1, ...(changed.length > 0 ? [changed] : []));
}

function Chip({
  text,
  onEdit,
  onRemove,
}: {
  text: string;
  onEdit: () => void;
  onRemove: () => void;
}): ReactNode {
  return (
    <span className="inline-flex max-w-full items-center rounded-lg bg-navy-soft text-navy">
      <button
        type="button"
        onClick={onEdit}
        className="min-h-9 min-w-0 pl-3 text-left font-medium wrap-anywhere hover:underline"
      >
        <span className="sr-only">Change: </span>
        {text}
      </button>
      <button
        type="button"
        aria-label={`Remove: ${text}`}
        onClick={onRemove}
        className="grid size-9 shrink-0 place-items-center"
      >
        <X size={16} aria-hidden />
      </button>
    </span>
  );
}

export function SearchBuilder({
  search,
  onChange,
}: {
  search: Search;
  onChange: (search: Search) => void;
}): ReactNode {
  const { context } = useSession();
  const [open, setOpen] = useState<Place | null>(null);
  const allowed = codesOf(CRITERION_KINDS).filter((kind) => hasRight(context, RIGHT_TO_ASK[kind]));

  function startAt({ group, index }: Place): CriterionFields {
    const [own, before] = [search[group]?.[index], search[group]?.[index - 1]];
    if (own) return toFields(own);
    // "Above 4, or none in a year" is the usual pair.
    if (before?.kind === 'lab-value') return toFields({ kind: 'lab-age', marker: before.marker });
    return toFields({ kind: before?.kind ?? allowed[0] ?? 'age' });
  }

  return (
    <>
      {search.length === 0 && (
        <p className="text-muted">
          A condition says whom to find, such as patients of a certain age or those without a next
          visit.
        </p>
      )}
      <ul aria-label="Conditions" className="space-y-2 empty:hidden">
        {search.map((criteria, group) => (
          <li key={group} className="flex gap-2">
            <span className="w-9 shrink-0 leading-9 text-muted">
              {group === 0 ? 'Find' : 'and'}
            </span>
            <div className="flex min-w-0 flex-wrap items-center gap-2">
              {criteria.map((criterion, index) => (
                <Fragment key={index}>
                  {index > 0 && <span className="text-muted">or</span>}
                  <Chip
                    text={describeCriterion(criterion)}
                    onEdit={() => setOpen({ group, index })}
                    onRemove={() => onChange(withCriterion(search, { group, index }, null))}
                  />
                </Fragment>
              ))}
              {criteria.length < MOST_ALTERNATIVES && (
                <Button
                  variant="quiet"
                  size="small"
                  onClick={() => setOpen({ group, index: criteria.length })}
                >
                  or…<span className="sr-only"> another way to meet condition {group + 1}</span>
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {search.length < MOST_GROUPS && (
        <Button
          variant={search.length > 0 ? 'secondary' : 'primary'}
          onClick={() => setOpen({ group: search.length, index: 0 })}
        >
          <Plus size={16} aria-hidden /> Add a condition
        </Button>
      )}
      {open && (
        <CriterionDialog
          title={open.index > 0 ? 'Or' : 'Condition'}
          start={startAt(open)}
          kinds={Object.fromEntries(allowed.map((kind) => [kind, CRITERION_KINDS[kind]]))}
          onClose={() => setOpen(null)}
          onDone={(criterion) => {
            onChange(withCriterion(search, open, criterion));
            setOpen(null);
          }}
        />
      )}
    </>
  );
}
