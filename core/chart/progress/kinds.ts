import { visitProgress } from '@core/care/calendar/progress';
import { describeForms, formProgress } from '@core/care/forms/progress';
import { describeOrders, orderProgress } from '@core/care/orders/progress';
import { describePrescriptions, prescriptionProgress } from '@core/care/prescriptions/progress';
import { describeTrials, trialProgress } from '@core/care/trials/progress';
import { allergyProgress, describeAllergyChanges } from '@core/record/allergies/progress';
import { describeDocuments, documentProgress } from '@core/record/documents/progress';
import { describeRatings, describeSections } from '@core/record/intake/describe-changes';
import { describeMedications } from '@core/record/intake/medications/describe-changes';
import { medicationProgress } from '@core/record/intake/medications/progress';
import { intakeProgress } from '@core/record/intake/progress';
import { describeResults } from '@core/record/labs/describe-changes';
import { labProgress } from '@core/record/labs/progress';
import { describeProblems, problemProgress } from '@core/record/problems/progress';
import { describeMetrics } from '@core/record/wearables/describe-changes';
import { wearableProgress } from '@core/record/wearables/progress';

// The kinds of record that show progress. The server does not compile until its kinds supply these fields.

export const CHANGES = {
  ...allergyProgress.changes,
  ...labProgress.changes,
  ...medicationProgress.changes,
  ...problemProgress.changes,
  ...intakeProgress.changes,
  ...wearableProgress.changes,
  ...documentProgress.changes,
  ...orderProgress.changes,
  ...prescriptionProgress.changes,
  ...trialProgress.changes,
  ...formProgress.changes,
};

export const TIMELINE = {
  ...medicationProgress.timeline,
  ...visitProgress.timeline,
  ...trialProgress.timeline,
  ...labProgress.timeline,
  ...intakeProgress.timeline,
  ...wearableProgress.timeline,
};

/** The headings of the summary as text, each with the lines that go under it. */
export const HEADINGS = {
  Allergies: describeAllergyChanges,
  'Lab results': describeResults,
  Medications: describeMedications,
  Problems: describeProblems,
  'Ratings, of 10': describeRatings,
  'Wearable averages': describeMetrics,
  Intake: describeSections,
  'Documents from the patient': describeDocuments,
  'Lab orders': describeOrders,
  Prescriptions: describePrescriptions,
  Trials: describeTrials,
  Forms: describeForms,
};
