import { Pill, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SECTIONS } from '@core/record/intake/all-sections';
import type { Medication, MedicationList } from '@core/record/intake/medications/contract';
import {
  describeCourse,
  describeDose,
  periodOn,
  stateOf,
} from '@core/record/intake/medications/medication';
import {
  confirmNoMedications,
  getDraft,
  getIntake,
  getMedicationStatements,
} from '@core/record/intake/use-cases';
import { formatDate } from '@core/time/format';
import { Withheld } from '@/components/clinical/withheld';
import { RegimenCard } from '@/components/regimen/regimen-check';
import { Cards } from '@/components/slices/slices';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button, ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useRecord } from '@/hooks/record';
import { useToday } from '@/hooks/today';
import { useAction, useRead } from '@/hooks/use-cases';
import { describeLastSave } from '../answer-list';
import { OwnEntries } from '../own-entries';
import { formPath, nextToDo } from '../use-intake';
import { DosesDialog } from './doses-dialog';
import { draftedMedicationId, LIST_PATH, NEW } from './medication-draft';

const KEY = 'medication-statements';

function Entry({ medication }: { medication: Medication }): ReactNode {
  const { may, pathTo } = useRecord();
  const { id, name, kind, purpose, doses } = medication;
  const present = periodOn(doses, useToday());
  // As it was on opening, so that another's change meanwhile is not overwritten.
  const [editing, setEditing] = useState<Medication | null>(null);
  const about = [purpose && `For ${purpose}`, describeCourse(medication)]
    .filter(Boolean)
    .join(' · ');
  return (
    <li className="flex items-start gap-4 px-4 py-3 sm:px-6">
      <div className="min-w-0 grow space-y-0.5">
        <p className="font-medium">
          {name} {kind === 'supplement' && <Badge>Supplement</Badge>}
        </p>
        <p>{describeDose(medication)}</p>
        <p className="text-muted first-letter:uppercase">{about}</p>
        {doses.length > 1 && (
          <ol aria-label={`Doses of ${name}`} className="mt-2 border-l-2 pl-3 text-xs/5 text-muted">
            {doses.map((period, index) => (
              <li key={index}>
                {period.from ? formatDate(period.from) : 'At first'}: {describeDose(period)}{' '}
                {index > present && <Badge tone="info">Upcoming</Badge>}
              </li>
            ))}
          </ol>
        )}
      </div>
      {may('write', KEY) && (
        <div className="flex shrink-0 max-sm:flex-col-reverse">
          <Button variant="quiet" size="small" onClick={() => setEditing(medication)}>
            Doses<span className="sr-only"> of {name}</span>
          </Button>
          <ButtonLink to={pathTo(`${LIST_PATH}/${id}`)} variant="quiet" size="small">
            Change<span className="sr-only"> {name}</span>
          </ButtonLink>
        </div>
      )}
      {editing && <DosesDialog medication={editing} onClose={() => setEditing(null)} />}
    </li>
  );
}

function NothingCurrent({ takesNone }: { takesNone: boolean }): ReactNode {
  const { patientId, isOwn, may } = useRecord();
  const confirmNone = useAction(confirmNoMedications);
  if (takesNone) return <EmptyState icon={Pill} title="None at present" />;
  const action = (
    <ActionButton action={() => confirmNone.mutateAsync({ patientId })} done="Medications saved">
      {isOwn ? 'I take none' : 'The patient takes none'}
    </ActionButton>
  );
  return (
    <EmptyState icon={Pill} title="Nothing listed" action={may('write', KEY) && action}>
      Add prescriptions, over-the-counter medicines, vitamins and herbs.
    </EmptyState>
  );
}

function Lists({ list }: { list: MedicationList }): ReactNode {
  const today = useToday();
  const entries = (state: ReturnType<typeof stateOf>): ReactNode[] =>
    list.data
      .filter((each) => stateOf(each, today) === state)
      .map((each) => <Entry key={each.id} medication={each} />);
  const [taking, upcoming, stopped] = [entries('taking'), entries('upcoming'), entries('stopped')];
  return (
    <>
      <Card flush title="Taking now">
        {taking.length > 0 ? (
          <ul className="divide-y">{taking}</ul>
        ) : (
          <NothingCurrent takesNone={list.takesNone || upcoming.length > 0} />
        )}
      </Card>
      {upcoming.length > 0 && (
        <Card flush title="Upcoming">
          <ul className="divide-y">{upcoming}</ul>
        </Card>
      )}
      {taking.length + upcoming.length > 0 && <RegimenCard />}
      {stopped.length > 0 && (
        <Card flush title="Stopped">
          <ul className="divide-y">{stopped}</ul>
        </Card>
      )}
    </>
  );
}

export function MedicationsPage(): ReactNode {
  const { patientId, isOwn, may, pathTo } = useRecord();
  const medications = useRead(getMedicationStatements, { patientId });
  const draft = useRead(getDraft, { patientId, section: KEY }).data?.draft;
  const intake = useRead(getIntake, { patientId }, { enabled: isOwn }).data;
  // A read that is not enabled still gives what another screen has cached.
  const next = isOwn && intake && nextToDo(intake.sections, KEY);
  const shared = medications.data?.withheld === false ? medications.data : null;
  const mayWrite = shared && may('write', KEY);
  const actions = (
    <>
      {Boolean(shared?.version) && (
        <ButtonLink to={pathTo(`${LIST_PATH}/history`)} variant="secondary">
          History
        </ButtonLink>
      )}
      {mayWrite && (
        <ButtonLink to={pathTo(`${LIST_PATH}/${NEW}`)}>
          <Plus size={16} aria-hidden /> Add a medication
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page
      narrow
      title="Medications"
      description={shared?.version ? describeLastSave(shared) : `${SECTIONS[KEY].summary}.`}

      actions={actions}
    >
      {draft && mayWrite && (
        <Notice
          tone="info"
          title="You have a medication that is not saved"
          action={
            <ButtonLink
              to={pathTo(`${LIST_PATH}/${draftedMedicationId(draft, shared.data)}`)}
              variant="secondary"
              size="small"
            >
              Go on editing
            </ButtonLink>
          }
        />
      )}
      <Settled>
        <Cards at="above-medications" />
        <Loaded query={medications}>
          {(list) => (list.withheld ? <Withheld /> : <Lists list={list} />)}
        </Loaded>
      </Settled>
      {medications.data?.withheld && <OwnEntries section={KEY} />}
      {next && Boolean(shared?.version) && (
        <ButtonLink to={formPath(next.key)} variant="secondary">
          Next: {SECTIONS[next.key].title}
        </ButtonLink>
      )}
    </Page>
  );
}
