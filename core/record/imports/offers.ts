import type { UseCase } from '@core/client/use-case';
import type { Withheld } from '@core/contract/record-shapes';
import { isActive } from '@core/record/allergies/allergy';
import { allergies, type AllergyList } from '@core/record/allergies/contract';
import { entriesOf } from '@core/record/allergies/read-text';
import { allergenOf, wordsLeftOut } from '@core/record/allergies/together';
import { medications, type MedicationList } from '@core/record/intake/medications/contract';
import { isCurrent, isListed } from '@core/record/intake/medications/medication';
import { problems, type ProblemList } from '@core/record/problems/contract';
import { isSameProblem } from '@core/record/problems/problem';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Offer, OfferedItem, Preview } from './preview';
import { countPeople } from './questions';

/** What the record says now, where an offer would go. */
export interface Lists {
  allergies: AllergyList;
  problems: ProblemList;
  medications: MedicationList | Withheld;
}

/** Among several people, nobody's until one is chosen. */
export function offersOf(
  { results, offers = [] }: Preview,
  chosen: string | null | undefined,
): Offer[] {
  return countPeople([...results, ...offers]) === 1
    ? offers
    : offers.filter(({ subject }) => subject === chosen);
}

/** Why an offer cannot be taken, or null. Taking one only ever adds, so an active entry is offered beside a past one. */
export function obstacleTo(
  item: OfferedItem,
  lists: Lists,
  today: CalendarDate,
): 'withheld' | 'listed' | 'says-none' | null {
  if (item.kind === 'medication') {
    const list = lists.medications;
    if (list.withheld) return 'withheld';
    if (isListed(item.medication, list.data, today)) return 'listed';
    return list.takesNone && isCurrent(item.medication, today) ? 'says-none' : null;
  }
  if (lists.allergies.withheld) return 'withheld';
  if (item.kind === 'problem') {
    const { problem } = item;
    const isKnown = lists.problems.data.some(
      (row) =>
        isSameProblem(row, problem) && (row.status !== 'resolved' || problem.status !== 'active'),
    );
    return isKnown ? 'listed' : null;
  }
  const entries = entriesOf(item.allergy.substance);
  const isKnown = lists.allergies.data.some(
    (row) =>
      allergenOf(entriesOf(row.substance)) === allergenOf(entries) &&
      entries.every((entry) => wordsLeftOut(entry, [row]).length === 0) &&
      (isActive(row) || !isActive(item.allergy)),
  );
  return isKnown ? 'listed' : null;
}

export const getListsForOffers: UseCase<{ patientId: string }, Lists> =
  ({ api }) =>
  async (input) => ({
    allergies: await api.call(allergies.listAllergies, input),
    problems: await api.call(problems.getProblems, input),
    medications: await api.call(medications.getPatientMedicationStatements, input),
  });

/** Goes by the record as it is now, so trying again after a failure adds nothing twice. Gives how many it added. */
export const takeOffers: UseCase<
  { patientId: string; items: OfferedItem[]; today: CalendarDate },
  number
> =
  (ports) =>
  async ({ patientId, items, today }) => {
    const { api } = ports;
    const lists = await getListsForOffers(ports)({ patientId });
    const courses = [];
    let count = 0;
    for (const item of items) {
      if (obstacleTo(item, lists, today)) continue;
      if (item.kind === 'medication') {
        courses.push(item.medication);
        continue;
      }
      if (item.kind === 'allergy')
        lists.allergies.data.push(
          await api.call(allergies.addAllergy, { patientId, body: item.allergy }),
        );
      else
        lists.problems.data.push(
          await api.call(problems.addProblem, { patientId, body: item.problem }),
        );
      count++;
    }
    if (courses.length === 0) return count;
    const body = { medications: courses };
    return count + (await api.call(medications.addMedications, { patientId, body })).added;
  };
