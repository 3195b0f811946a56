import { freeText } from '@core/rules/text';
import { rating, showRating } from './answer-types';
import { RATINGS } from './ratings';
import { defineSection } from './section';

export const functionalLifestyle = defineSection({
  key: 'functional-lifestyle',
  title: 'Functional lifestyle',
  summary: 'Ratings of wellbeing, where 10 is best',
  idAlias: 'questionnaireResponseId',
  fields: {
    energyLevels: rating,
    mentalClarityFocus: rating,
    moodEmotionalWellbeing: rating,
    sleep: rating,
    digestion: rating,
    immuneFunction: rating,
    fitnessLevel: rating,
    libidoSexualHealth: rating,
    skinAppearance: rating,
    hairHealth: rating,
    additionalInformation: freeText(),
  },
  labels: {
    energyLevels: { label: RATINGS.energyLevels.label, show: showRating },
    mentalClarityFocus: { label: RATINGS.mentalClarityFocus.label, show: showRating },
    moodEmotionalWellbeing: { label: RATINGS.moodEmotionalWellbeing.label, show: showRating },
    sleep: { label: RATINGS.sleep.label, show: showRating },
    digestion: { label: RATINGS.digestion.label, show: showRating },
    immuneFunction: { label: RATINGS.immuneFunction.label, show: showRating },
    fitnessLevel: { label: RATINGS.fitnessLevel.label, show: showRating },
    libidoSexualHealth: { label: RATINGS.libidoSexualHealth.label, show: showRating },
    skinAppearance: { label: RATINGS.skinAppearance.label, show: showRating },
    hairHealth: { label: RATINGS.hairHealth.label, show: showRating },
    additionalInformation: { label: 'More about these ratings', followUp: true },
  },
});
