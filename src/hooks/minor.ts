import { ADULT_AGE, birthdayAt } from '@core/people/proxy';
import { useRecord } from './record';
import { useToday } from './today';

/** Whether the open record's patient is under age. */
export function useIsMinor(age: number = ADULT_AGE): boolean {
  return useToday() < birthdayAt(useRecord().patient.birthDate, age);
}
