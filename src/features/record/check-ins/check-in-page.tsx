import type { ReactNode } from 'react';
import { checkIn } from '@core/record/check-ins/use-cases';
import { checkInForm, RATING_KEYS, RATINGS } from '@core/record/intake/ratings';
import { useAskedRatings } from '@/components/clinical/rating-questions';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { RatingField } from '@/components/form/rating-field';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Card } from '@/components/ui/card';
import { Page } from '@/components/ui/page';
import { useIsForAnother } from '@/hooks/acting-for';
import { useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

export function CheckInPage(): ReactNode {
  const [{ patientId, patient }, asked] = [useRecord(), useAskedRatings()];
  const isForAnother = useIsForAnother();
  const [save, toast, navigate] = [useAction(checkIn), useToast(), useOnward()];
  // Blank, because last time's scores would be confirmed rather than thought about.
  const form = useKeptForm(checkInForm, Object.fromEntries(RATING_KEYS.map((key) => [key, null])));
  return (
    <Page narrow title="Check in" description={isForAnother && `Answer for ${patient.firstName}.`}>
      <Form
        form={form}
        onSubmit={async (ratings) => {
          await save.mutateAsync({ body: { patientId, ratings } });
          toast({ type: 'success', title: 'Check-in saved' });
          await navigate('/timeline');
        }}
      >
        <Card
          title="How have these been over the past two weeks?"
          description="Go with your first thought, and skip any that you like."
        >
          {asked.map((key) => (
            <RatingField key={key} control={form.control} name={key} {...RATINGS[key]} />
          ))}
        </Card>
        <FormActions submit="Save check-in" cancel="/" />
      </Form>
    </Page>
  );
}
