import { freeText } from '../rules/text';
import { rating, showRating } from './answer-types';
import { defineSection } from './section';

export const functionalLifestyle = defineSection({
  key: 'functional-lifestyle',
  title: 'Functional lifestyle',
  summary: 'Ten ratings of wellbeing, where 10 is best',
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
    energyLevels: { label: 'Energy', show: showRating },
    mentalClarityFocus: { label: 'Mental clarity and focus', show: showRating },
    moodEmotionalWellbeing: { label: 'Mood', show: showRating },
    sleep: { label: 'Sleep', show: showRating },
    digestion: { label: 'Digestion', show: showRating },
    immuneFunction: { label: 'Immunity', show: showRating },
    fitnessLevel: { label: 'Fitness', show: showRating },
    libidoSexualHealth: { label: 'Libido and sexual health', show: showRating },
    skinAppearance: { label: 'Skin', show: showRating },
    hairHealth: { label: 'Hair', show: showRating },
    additionalInformation: { label: 'More about these ratings', followUp: true },
  },
});
