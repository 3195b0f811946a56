import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IntakeSection } from '@core/record/intake/contract';
import { Badge } from '@/components/ui/badge';
import { Progress } from '@/components/ui/progress';
import { isCompleted } from './use-intake';

export function SectionStatus({ section }: { section: IntakeSection }): ReactNode {
  if (section.withheld) return <Badge tone="warning">Withheld</Badge>;
  if (section.hasOwnDraft)
    return <Badge tone="info">{isCompleted(section) ? 'Unsaved changes' : 'In progress'}</Badge>;
  if (section.patientDraftAt) return <Badge tone="info">Patient has an unsent draft</Badge>;
  if (!isCompleted(section))
    return <Badge>{section.isAsked ? 'Not started' : 'Not asked for'}</Badge>;
  return (
    <Badge tone="success">
      <Check size={12} aria-hidden /> Completed
    </Badge>
  );
}

export function IntakeProgress({ sections }: { sections: IntakeSection[] }): ReactNode {
  const asked = sections.filter((section) => section.withheld || section.isAsked);
  const done = asked.filter(isCompleted).length;
  if (asked.length === 0) return <p>No section is asked for.</p>;
  return (
    <div className="space-y-2">
      <p>
        {done} of {asked.length} sections completed
      </p>
      <Progress label="Sections completed" value={done} max={asked.length} />
    </div>
  );
}
