import type { ReactNode } from 'react';
import type { functionalLifestyle } from '@core/sections/functional-lifestyle';
import { RatingField } from '@/components/form/rating-field';
import { TextAreaField } from '@/components/form/text-fields';
import { Card } from '@/components/ui/card';
import type { QuestionsProps } from './questions';

export function FunctionalLifestyle({
  control,
}: QuestionsProps<typeof functionalLifestyle>): ReactNode {
  return (
    <>
      <Card
        title="How have these been over the past two weeks?"
        description="Go with your first thought."
      >
        <RatingField
          control={control}
          name="energyLevels"
          label="Energy"
          lowest="exhausted"
          highest="full of energy"
        />
        <RatingField
          control={control}
          name="mentalClarityFocus"
          label="Mental clarity and focus"
          lowest="foggy"
          highest="sharp"
        />
        <RatingField
          control={control}
          name="moodEmotionalWellbeing"
          label="Mood"
          lowest="very low"
          highest="content and steady"
        />
        <RatingField
          control={control}
          name="sleep"
          label="Sleep"
          lowest="broken"
          highest="restful"
        />
        <RatingField
          control={control}
          name="digestion"
          label="Digestion"
          lowest="daily trouble"
          highest="no trouble"
        />
        <RatingField
          control={control}
          name="immuneFunction"
          label="Immunity"
          lowest="always ill"
          highest="rarely ill"
        />
        <RatingField
          control={control}
          name="fitnessLevel"
          label="Fitness"
          lowest="stairs are hard"
          highest="very fit"
        />
        <RatingField
          control={control}
          name="libidoSexualHealth"
          label="Libido and sexual health"
          lowest="a real concern"
          highest="no concern"
        />
        <RatingField
          control={control}
          name="skinAppearance"
          label="Skin"
          lowest="troubled"
          highest="healthy"
        />
        <RatingField
          control={control}
          name="hairHealth"
          label="Hair"
          lowest="thinning or brittle"
          highest="healthy"
        />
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
