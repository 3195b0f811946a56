import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { joinPracticeForm } from '@core/chart/sharing/contract';
import { listCareLinks, requestCareLink } from '@core/chart/sharing/use-cases';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { Settled } from '@/components/ui/settled';
import { useAddressFilters } from '@/hooks/address-filters';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';
import { PracticeRow } from './practice-row';

function JoinPractice(): ReactNode {
  const [request, toast] = [useAction(requestCareLink), useToast()];
  const form = useKeptForm(joinPracticeForm, { practiceId: '' }, { name: 'join' });
  return (
    <Card
      title="Join a practice"
      description="They will see your name, birth date and email. Once they approve, they see your record, apart from what you choose to withhold."
    >
      <Form
        form={form}
        className="max-w-md gap-4"
        failureTitle="The request was not sent"
        onSubmit={async (body) => {
          const { practiceName } = await request.mutateAsync({ body });
          toast({
            type: 'success',
            title: 'Request sent',
            description: `${practiceName} will review it.`,
          });
        }}
        resetsOnSuccess
      >
        <TextField
          control={form.control}
          name="practiceId"
          label="Practice ID"
          hint="Six letters and digits. The practice can tell you theirs."
          autoCapitalize="characters"
        />
        <SubmitButton className="justify-self-start">Ask to join</SubmitButton>
      </Form>
    </Card>
  );
}

export function SharingPage(): ReactNode {
  const { page } = useAddressFilters();
  const links = useRead(listCareLinks, { page }, { keepPrevious: true });
  return (
    <Page
      narrow
      title="My practices"
      back={TO_SETTINGS}
      description="Who can see your health record."
    >
      <Settled>
        <PagedList
          query={links}
          inCard
          empty={
            <EmptyState icon={Building2} title="You share with no practice">
              Accept an emailed invitation, or ask to join one below.
            </EmptyState>
          }
        >
          {(loaded) => (
            <ul className="divide-y">
              {loaded.data.map((link) => (
                <PracticeRow key={link.id} link={link} />
              ))}
            </ul>
          )}
        </PagedList>
        <JoinPractice />
      </Settled>
    </Page>
  );
}
