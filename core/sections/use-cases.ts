import { calls } from '../client/use-case';
import { intake } from '../contract/intake';
import { medications } from '../contract/medications';
import { sections } from '../contract/sections';

export const getGeneralInformation = calls(sections.generalInformation.ofPatient);
export const upsertGeneralInformation = calls(sections.generalInformation.upsert);
export const getPresentingConcerns = calls(sections.presentingConcerns.ofPatient);
export const upsertPresentingConcerns = calls(sections.presentingConcerns.upsert);
export const getGoalsOfTreatment = calls(sections.goalsOfTreatment.ofPatient);
export const upsertGoalsOfTreatment = calls(sections.goalsOfTreatment.upsert);
export const getMedicalHistory = calls(sections.medicalHistory.ofPatient);
export const upsertMedicalHistory = calls(sections.medicalHistory.upsert);
export const getFamilyHistory = calls(sections.familyHistory.ofPatient);
export const upsertFamilyHistory = calls(sections.familyHistory.upsert);
export const getSocialHistory = calls(sections.socialHistory.ofPatient);
export const upsertSocialHistory = calls(sections.socialHistory.upsert);
export const getNutritionDiets = calls(sections.nutritionDiets.ofPatient);
export const upsertNutritionDiets = calls(sections.nutritionDiets.upsert);
export const getFunctionalLifestyle = calls(sections.functionalLifestyle.ofPatient);
export const upsertFunctionalLifestyle = calls(sections.functionalLifestyle.upsert);
export const getEnvironmentToxins = calls(sections.environmentToxins.ofPatient);
export const upsertEnvironmentToxins = calls(sections.environmentToxins.upsert);
export const getAdditionalNotes = calls(sections.additionalNotes.ofPatient);
export const upsertAdditionalNotes = calls(sections.additionalNotes.upsert);

export const getMedicationStatements = calls(medications.getPatientMedicationStatements);
export const upsertMedicationStatement = calls(medications.upsertMedicationStatement);
export const deleteMedicationStatement = calls(medications.deleteMedicationStatement);
export const confirmNoMedications = calls(medications.confirmNoMedications);

export const getIntake = calls(intake.getIntake);
export const getSectionHistory = calls(intake.getSectionHistory);
export const getDraft = calls(intake.getDraft);
export const saveDraft = calls(intake.saveDraft);
export const discardDraft = calls(intake.discardDraft);
export const dismissDisagreement = calls(intake.dismissDisagreement);
