import { additionalNotes } from '@core/record/intake/additional-notes';
import { environmentToxins } from '@core/record/intake/environment-toxins';
import { familyHistory } from '@core/record/intake/family-history';
import { functionalLifestyle } from '@core/record/intake/functional-lifestyle';
import { generalInformation } from '@core/record/intake/general-information';
import { goalsOfTreatment } from '@core/record/intake/goals-of-treatment';
import { medicalHistory } from '@core/record/intake/medical-history';
import { nutritionDiets } from '@core/record/intake/nutrition-diets';
import { presentingConcerns } from '@core/record/intake/presenting-concerns';
import { socialHistory } from '@core/record/intake/social-history';
import { entry, type Entry } from './entry';

/** What Nora answered before her first visit, undiagnosed. */
export const NORA_INTAKE: readonly Entry[] = [
  entry(generalInformation, {
    phone: '6085550110',
    address: { line1: '12 Example Lane', city: 'Madison', state: 'WI', postalCode: '53704' },
    occupation: { occupation: 'High school chemistry teacher' },
    primaryCarePhone: '6085550111',
    emergencyContactName: 'Marc Bélanger (husband)',
    emergencyContactPhone: '6085550112',
  }),
  entry(presentingConcerns, {
    presentingConcerns: [
      {
        primaryHealthConcerns:
          'Tired all the time, even after a full night. By mid-afternoon I lose words in class.',
        whenFirstNoticed: 'About a year before my first visit',
        treatmentsTried: 'Earlier nights, a multivitamin and more coffee. None of it helped.',
      },
      {
        primaryHealthConcerns:
          'Thinning hair, dry skin and always cold. Up 12 lb without eating more.',
        whenFirstNoticed: 'The winter before my first visit',
        treatmentsTried: 'Biotin for three months, with no change.',
      },
      {
        primaryHealthConcerns: 'Heavy periods that last seven days.',
        whenFirstNoticed: 'Since my second child',
      },
    ],
  }),
  entry(goalsOfTreatment, {
    healthGoals: [
      { text: 'Get through a school day with energy left for my kids' },
      { text: 'Find out why my hair is falling out' },
      { text: 'Run a 5K again' },
    ],
  }),
  entry(medicalHistory, {
    noKnownAllergies: false,
    allergies: 'Penicillin (hives)',
    pastMedicalHistory: {
      migraines: true,
      additionalNotes: 'Migraines without aura, about one a month.',
    },
    surgeriesHospitalizations: 'Appendectomy at 17. Cesarean delivery of my second child.',
    significantInjuries: 'Broke my left wrist skating at 25. It healed well.',
  }),
  entry(familyHistory, {
    cancer: false,
    diabetes: true,
    diabetesRelatives: ['paternal-grandparent'],
    autoimmuneDisease: true,
    autoimmuneDiseaseRelatives: ['mother', 'sister'],
    heartDisease: true,
    heartDiseaseRelatives: ['father'],
    stroke: false,
    other: true,
    otherCondition: 'Osteoporosis',
    otherRelatives: ['maternal-grandparent'],
    additionalInformation:
      'My mother has Hashimoto’s and my sister has celiac disease. My father had a stent at 58.',
  }),
  entry(socialHistory, {
    relationship: 'married',
    hasChildren: true,
    numberOfChildren: 2,
    agesOfChildren: '6 and 9',
    tobaccoUse: 'never',
    alcoholUse: 'occasional',
    alcoholUseAmount: 'Two glasses of wine a week',
    cannabisOrDrugUse: 'never',
    caffeineUse: 'regular',
    caffeineSource: 'Four cups of coffee a day',
    sleepHours: 8.5,
    sleepQuality: 'poor',
    sleepTrouble: ['staying-asleep', 'unrefreshed'],
    physicalActivityFrequency: 'rarely',
    physicalActivityType: 'Walking the dog',
    physicalActivityMinutesPerSession: 15,
    stressLevel: 8,
    stressSource: 'Grading, and helping my father from three hours away.',
    relationshipStresses: 'I am short with everyone when I am this tired.',
    stressCopingMethods: 'Calling my sister, and gardening.',
    hasSupportSystem: true,
  }),
  entry(nutritionDiets, {
    dietType: 'pescatarian',
    breakfast: 'Coffee and toast, in the car.',
    lunch: 'Yogurt and a granola bar between classes.',
    dinner: 'Pasta or rice with vegetables. Fish about once a week.',
    snacksOrBeverages: 'Something sweet at 3 pm. Black tea with dinner.',
    waterPerDay: 'under-4-cups',
    foodInsensitivities: 'A glass of milk leaves me bloated. Yogurt and hard cheese are fine.',
  }),
  entry(functionalLifestyle, {
    energyLevels: 3,
    mentalClarityFocus: 4,
    moodEmotionalWellbeing: 5,
    sleep: 4,
    digestion: 5,
    immuneFunction: 6,
    fitnessLevel: 3,
    libidoSexualHealth: 3,
    skinAppearance: 4,
    hairHealth: 2,
  }),
  entry(environmentToxins, {
    home: 'house-before-1978',
    problems: ['water-damage'],
    airWaterFilters: ['water'],
    chemicalExposure: ['solvents'],
    implantsDevices: true,
    implantsDevicesDetails: 'Copper IUD, placed after my second child.',
    additionalInformation:
      'The basement floods most springs. At school I handle solvents under a fume hood.',
  }),
  entry(additionalNotes, {
    therapiesTriedPreviously: 'Acupuncture for migraines, which helped a little.',
    comfortableWithInjectables: true,
    expectedMonthlyBudget: '100-250',
    additionalImportantInformation:
      'I feel faint at blood draws, so please let me lie down. Visits after 3:30 pm suit me best.',
  }),
];
