import { useState, type ReactNode } from 'react';
import { actingFor } from '@core/account/sessions/session';
import { GUARDIAN_AGE, type ProxyRole } from '@core/people/proxy';
import type { Proxy } from '@core/record/family/family';
import { listProxies } from '@core/record/family/use-cases';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useIsMinor } from '@/hooks/minor';
import { useRecord } from '@/hooks/record';
import { useRight, useSession } from '@/hooks/session';
import { useRead } from '@/hooks/use-cases';
import { ActingForCard } from './acting-for-card';
import { PersonDialog } from './person-dialog';
import { ProxyRows } from './proxy-rows';

function AddButton({ as, children }: { as: ProxyRole; children: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="border-t px-4 py-3 sm:px-6">
      <Button variant="secondary" onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && <PersonDialog as={as} onClose={() => setOpen(false)} />}
    </div>
  );
}

function Guardians({ people }: { people: Proxy[] }): ReactNode {
  const [{ isOwn, isReadOnly }, mayEdit] = [useRecord(), useRight('edit-patients')];
  const mayHaveOne = useIsMinor(isOwn ? GUARDIAN_AGE.usual : GUARDIAN_AGE.most);
  if (!mayHaveOne && people.length === 0) return null;
  return (
    <Card
      flush
      title="Parents and guardians"
      description={
        isOwn
          ? 'Your practice gives them access, and can end it. They see your record, but not another practice’s visits, notes or messages.'
          : 'Each has a login of their own, and sees what the patient would, apart from what you keep from guardians and what belongs to another practice.'
      }
    >
      <ProxyRows people={people} empty="No parent or guardian is recorded." />
      {mayEdit && mayHaveOne && !isReadOnly && <AddButton as="guardian">Add a guardian</AddButton>}
    </Card>
  );
}

function Carers({ people }: { people: Proxy[] }): ReactNode {
  const [{ isOwn, patient }, isMinor] = [useRecord(), useIsMinor()];
  if (isMinor && people.length === 0) return null;
  const none = patient.withheld.includes('general-information')
    ? 'Withheld by the patient.'
    : 'The patient has no carer.';
  return (
    <Card
      flush
      title="Carers"
      description={
        isOwn
          ? 'Someone you trust can help with your record from a login of their own. You can end that at any time.'
          : 'An adult invites their own carers, and ends their access.'
      }
    >
      <ProxyRows people={people} empty={isOwn ? 'Nobody acts for you.' : none} />
      {isOwn && <AddButton as="carer">Invite a carer</AddButton>}
    </Card>
  );
}

function WhoActs(): ReactNode {
  return (
    <Loaded query={useRead(listProxies, { patientId: useRecord().patientId })}>
      {({ data }) => (
        <>
          <Guardians people={data.filter(({ role }) => role === 'guardian')} />
          <Carers people={data.filter(({ role }) => role === 'carer')} />
        </>
      )}
    </Loaded>
  );
}

export function FamilyPage(): ReactNode {
  const [{ isOwn }, { context }] = [useRecord(), useSession()];
  return (
    <Page narrow title="Family and carers" back={isOwn ? TO_SETTINGS : undefined}>
      <Settled>
        {isOwn && <ActingForCard />}
        {!actingFor(context) && <WhoActs />}
      </Settled>
    </Page>
  );
}
