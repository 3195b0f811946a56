import { isCurrent } from '@core/record/intake/medications/medication';
import { ownSide, substancesMeant } from '@core/record/regimen/rules';
import type { CriterionOf } from '../criteria';
import { answerOf } from '../roster/answers';
import type { Course, Profile } from '../roster/profile';
import { listNames, onRecord, type Condition, type Moment } from './condition';

const PART = 'medication-statements';

/** An ingredient finds its brands and the combinations that hold it, and a class finds its members. */
export function medicationCondition(
  { name, has }: CriterionOf<'medication'>,
  { today }: Moment,
): Condition {
  const [fits, column] = [
    ownSide(name),
    substancesMeant(name) ? 'substances' : 'medications',
  ] as const;
  const isMeant = (course: Course): boolean =>
    (course.startedOn ?? today) <= today && isCurrent(course, today) && fits(course.product);

  function describe({ medications, withheld }: Profile): string {
    const names = listNames(medications.filter(isMeant).map(({ product }) => product.name));
    if (!withheld.includes(PART)) return names || 'None';
    return names ? 'Entered by your practice; the list is withheld' : 'Withheld';
  }
  return {
    ...onRecord(PART, has, ({ columns, seats }) =>
      columns[column].ask(seats, (course) => answerOf(isMeant(course))),
    ),
    fact: { heading: `Medication: ${name}`, of: describe },
  };
}
