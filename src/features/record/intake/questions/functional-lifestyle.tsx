import type { ReactNode } from 'react';
import type { functionalLifestyle } from '@core/record/intake/functional-lifestyle';
import { RATINGS } from '@core/record/intake/ratings';
import { useAskedRatings } from '@/components/clinical/rating-questions';
import { RatingField } from '@/components/form/rating-field';
import { TextAreaField } from '@/components/form/text-fields';
import { Card } from '@/components/ui/card';
import type { QuestionsProps } from './questions';

export function FunctionalLifestyle({
  control,
}: QuestionsProps<typeof functionalLifestyle>): ReactNode {
  const asked = useAskedRatings();
  return (
    <>
      <Card
        title="How have these been over the past two weeks?"
        description="Go with your first thought."
      >
        {asked.map((key) => (
          <RatingField key={key} control={control} name={key} {...RATINGS[key]} />
        ))}
      </Card>
      <Card title="More">
        <TextAreaField
          control={control}
          name="additionalInformation"
          label="Anything behind these ratings?"
        />
      </Card>
    </>
  );
}
