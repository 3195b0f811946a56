import { additionalNotes } from '../sections/additional-notes';
import { environmentToxins } from '../sections/environment-toxins';
import { familyHistory } from '../sections/family-history';
import { functionalLifestyle } from '../sections/functional-lifestyle';
import { generalInformation } from '../sections/general-information';
import { goalsOfTreatment } from '../sections/goals-of-treatment';
import { medicalHistory } from '../sections/medical-history';
import { nutritionDiets } from '../sections/nutrition-diets';
import { presentingConcerns } from '../sections/presenting-concerns';
import { socialHistory } from '../sections/social-history';
import { sectionEndpoints } from './section-endpoints';

/** Ten of the eleven sections. Medications are saved row by row, so they have an area of their own. */
export const sections = {
  generalInformation: sectionEndpoints(generalInformation, 'GeneralInformation'),
  presentingConcerns: sectionEndpoints(presentingConcerns, 'PresentingConcerns'),
  goalsOfTreatment: sectionEndpoints(goalsOfTreatment, 'GoalsOfTreatment'),
  medicalHistory: sectionEndpoints(
    medicalHistory,
    'MedicalHistory',
    '/patients/profile/medical-history',
  ),
  familyHistory: sectionEndpoints(familyHistory, 'FamilyHistory'),
  socialHistory: sectionEndpoints(socialHistory, 'SocialHistory'),
  nutritionDiets: sectionEndpoints(nutritionDiets, 'NutritionDiets'),
  functionalLifestyle: sectionEndpoints(functionalLifestyle, 'FunctionalLifestyle'),
  environmentToxins: sectionEndpoints(environmentToxins, 'EnvironmentToxins'),
  additionalNotes: sectionEndpoints(additionalNotes, 'AdditionalNotes'),
};
