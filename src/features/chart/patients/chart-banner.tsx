import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeGender } from '@core/people/gender';
import { fullName } from '@core/people/name';
import type { AllergyStatus } from '@core/record/intake/medical-history';
import { formatAge, formatDate, formatDayOf } from '@core/time/format';
import { Avatar } from '@/components/ui/avatar';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/class-names';
import { useRecord } from '@/hooks/record';
import { useToday } from '@/hooks/today';

/** Never cut short: the allergy that matters may be the last one. */
function Listed({ heading, text }: { heading: string; text: string }): ReactNode {
  return (
    <p className="flex min-w-0 gap-2 rounded-lg border border-danger/25 bg-danger-soft px-3 py-1.5 text-danger sm:max-w-[55%]">
      <TriangleAlert size={16} className="mt-0.5 shrink-0" aria-hidden />
      <span className="min-w-0">
        <strong className="font-medium">{heading}</strong> {text.replace(/\s*\n\s*/g, '; ')}
      </span>
    </p>
  );
}

export function Allergies({ allergies }: { allergies: AllergyStatus }): ReactNode {
  switch (allergies.status) {
    case 'listed':
      return <Listed heading="Allergies:" text={allergies.text} />;
    case 'none-known':
      return <Badge>No known allergies</Badge>;
    case 'not-answered':
      return <Badge tone="warning">Allergies not answered</Badge>;
    case 'withheld':
      return allergies.ownEntries ? (
        <Listed heading="Allergies withheld. Your practice entered:" text={allergies.ownEntries} />
      ) : (
        <Badge tone="warning">Allergies withheld</Badge>
      );
  }
}

// A longer list would fill a phone's screen if it stayed pinned.
const PINNED_ALLERGY_CHARACTERS = 240;

export function ChartBanner(): ReactNode {
  const { patient } = useRecord();
  const { birthDate, allergies, deletedAt, sharingEndedAt } = patient;
  const facts = [
    `Born ${formatDate(birthDate)}`,
    formatAge(birthDate, useToday()),
    describeGender(patient),
    patient.pronouns,
    patient.preferredName && `Goes by ${patient.preferredName}`,
  ];
  const isPinned =
    allergies?.status !== 'listed' || allergies.text.length <= PINNED_ALLERGY_CHARACTERS;
  return (
    <section
      aria-label="Patient"
      className={cn(
        isPinned && 'sticky',
        'top-14 z-20 -mx-4 -mt-4 flex flex-wrap items-center gap-x-3 gap-y-2 border-b bg-canvas px-4 py-3 md:-mx-8 md:-mt-6 md:px-8',
      )}
    >
      <span className="max-sm:hidden">
        <Avatar name={patient.firstName} />
      </span>
      <div className="min-w-0 grow">
        <h1 className="text-lg/6 font-medium tracking-tight sm:text-xl">{fullName(patient)}</h1>
        <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {patient.status === 'archived' && <Badge tone="warning">Archived</Badge>}
      {deletedAt && (
        <Badge tone="warning">Account deleted: read-only copy of {formatDayOf(deletedAt)}</Badge>
      )}
      {sharingEndedAt && (
        <Badge tone="warning">Sharing ended: read-only copy of {formatDayOf(sharingEndedAt)}</Badge>
      )}
      {allergies && <Allergies allergies={allergies} />}
    </section>
  );
}
