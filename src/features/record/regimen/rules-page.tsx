import { Plus, ShieldAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { OwnRule } from '@core/record/regimen/contract';
import { FINDING_KINDS } from '@core/record/regimen/finding';
import { listOwnRules } from '@core/record/regimen/use-cases';
import { formatDayOf } from '@core/time/format';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { useRead } from '@/hooks/use-cases';
import { RuleDialog } from './rule-dialog';

function RuleLine({ rule, onEdit }: { rule: OwnRule; onEdit: () => void }): ReactNode {
  const { kind, first, second, text, source, updatedBy, updatedAt } = rule;
  const title = `${first} with ${second}`;
  return (
    <li className="flex items-start gap-4 px-4 py-3 sm:px-6">
      <div className="min-w-0 grow wrap-anywhere">
        <p className="font-medium">
          {title} <Badge>{FINDING_KINDS[kind]}</Badge>
        </p>
        <p>{text}</p>
        <p className="text-xs text-muted">
          {[source, `${updatedBy}, ${formatDayOf(updatedAt)}`].filter(Boolean).join(' · ')}
        </p>
      </div>
      <Button variant="quiet" size="small" onClick={onEdit}>
        Edit<span className="sr-only"> {title}</span>
      </Button>
    </li>
  );
}

export function RulesPage(): ReactNode {
  const [editing, setEditing] = useState<{ rule?: OwnRule } | null>(null);
  const rules = useRead(listOwnRules, {});
  const latest = rules.data?.data.find(({ id }) => id === editing?.rule?.id);
  return (
    <Page
      narrow
      title="Interaction rules"
      description="Medications are checked against a starter list, which is model-labelled and incomplete. Your own rules add to it."
      back={TO_SETTINGS}
      actions={
        <Button onClick={() => setEditing({})}>
          <Plus size={16} aria-hidden /> Add a rule
        </Button>
      }
    >
      <Card
        flush
        title="The practice’s own rules"
        description="Only your staff see their warnings."
      >
        <Loaded query={rules}>
          {({ data }) =>
            data.length === 0 ? (
              <EmptyState icon={ShieldAlert} title="No rule yet">
                Add a pair that your clinicians should be warned of.
              </EmptyState>
            ) : (
              <ul className="divide-y">
                {data.map((rule) => (
                  <RuleLine key={rule.id} rule={rule} onEdit={() => setEditing({ rule })} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>
      {editing && <RuleDialog rule={latest ?? editing.rule} onClose={() => setEditing(null)} />}
    </Page>
  );
}
