import type { ReactNode } from 'react';
import { SECTIONS } from '@core/record/intake/all-sections';
import { getDraft, SECTION_USE_CASES, type FormSectionKey } from '@core/record/intake/use-cases';
import { Withheld } from '@/components/clinical/withheld';
import { ButtonLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { AnswerList, describeLastSave } from './answer-list';
import { OwnEntries } from './own-entries';
import { formPath, useBackToIntake } from './use-intake';

export function SectionPage({ sectionKey: key }: { sectionKey: FormSectionKey }): ReactNode {
  const { patientId, may, pathTo } = useRecord();
  const stored = useRead(SECTION_USE_CASES[key].get, { patientId });
  const hasDraft = Boolean(useRead(getDraft, { patientId, section: key }).data?.draft);
  const back = useBackToIntake();
  const shared = stored.data?.withheld === false ? stored.data : null;
  const editAt = shared && may('write', key) ? pathTo(formPath(key)) : undefined;
  const actions = (
    <>
      {Boolean(shared?.version) && (
        <ButtonLink to={pathTo(`/intake/${key}/history`)} variant="secondary">
          History
        </ButtonLink>
      )}
      {editAt && <ButtonLink to={editAt}>Edit</ButtonLink>}
    </>
  );
  return (
    <Page
      narrow
      title={SECTIONS[key].title}
      description={shared && describeLastSave(shared)}
      // For the desk, this page is a part of the Admin tab.
      back={may('read', 'medical-history') ? back : undefined}
      actions={actions}
    >
      {hasDraft && editAt && (
        <Notice
          tone="info"
          title="You have changes that are not saved"
          action={
            <ButtonLink to={editAt} variant="secondary" size="small">
              Go on editing
            </ButtonLink>
          }
        />
      )}
      <Loaded query={stored}>
        {(record) => (
          <div className="card">
            {record.withheld ? (
              <Withheld />
            ) : (
              <AnswerList section={SECTIONS[key]} answers={record} changeAt={editAt} />
            )}
          </div>
        )}
      </Loaded>
      {stored.data?.withheld && <OwnEntries section={key} />}
    </Page>
  );
}
