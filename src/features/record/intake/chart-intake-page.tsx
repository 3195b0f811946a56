import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SECTIONS } from '@core/record/intake/all-sections';
import type { IntakeSection } from '@core/record/intake/contract';
import { Withheld } from '@/components/clinical/withheld';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { Settled } from '@/components/ui/settled';
import { useRecord } from '@/hooks/record';
import { AnswerList, describeLastSave } from './answer-list';
import { Disagreements } from './disagreements';
import { SectionStatus } from './section-status';
import { formPath, isCompleted, useIntake } from './use-intake';

function SectionCard({ stored }: { stored: IntakeSection }): ReactNode {
  const { may, pathTo } = useRecord();
  const section = SECTIONS[stored.key];
  const { key, title } = section;
  if (stored.withheld)
    return (
      <Card flush title={title}>
        <Withheld />
      </Card>
    );

  const ofSection = <span className="sr-only">: {title}</span>;
  const links = (
    <>
      {isCompleted(stored) && (
        <Link to={pathTo(`/intake/${key}/history`)} className="link">
          History{ofSection}
        </Link>
      )}
      {may('write', key) && (
        <Link to={pathTo(formPath(key))} className="link">
          Edit{ofSection}
        </Link>
      )}
    </>
  );
  const hasAnswers = section.describe(stored.answers).some(({ text }) => text !== null);
  return (
    <Card
      flush
      title={title}
      description={<span className="text-xs">{describeLastSave(stored)}</span>}
      action={links}
    >
      {(stored.hasOwnDraft || stored.patientDraftAt) && (
        <p className="border-b px-4 py-2 sm:px-6">
          <SectionStatus section={stored} />
        </p>
      )}
      {hasAnswers ? (
        <AnswerList section={section} answers={stored.answers} />
      ) : (
        <p className="px-4 py-3 text-muted italic sm:px-6">
          {stored.isAsked ? 'Not answered' : 'Not asked for'}
        </p>
      )}
    </Card>
  );
}

/** For staff: the whole intake on one page, to be read from top to bottom. */
export function ChartIntakePage(): ReactNode {
  return (
    <Loaded query={useIntake()}>
      {({ sections }) => (
        <Settled>
          <Disagreements />
          <div className="gap-6 *:mb-4 *:break-inside-avoid sm:*:mb-6 lg:columns-2">
            {sections.map((stored) => (
              <SectionCard key={stored.key} stored={stored} />
            ))}
          </div>
        </Settled>
      )}
    </Loaded>
  );
}
