// Seeded patients with a known truth, for measuring how often a verdict is right.
import { Faker, en } from '@faker-js/faker';
import { estimateChange } from '@core/care/trials/statistics/estimate-change';

export interface Truth {
  /** The noise has a standard deviation of 1, and this correlation from one day to the next. */
  correlation: number;
  /** What the treatment adds from its first day. */
  shift?: number;
  /** What the treatment has added, by degrees, on its last day. */
  ramp?: number;
  /** What is added over the whole time, whatever the treatment. */
  drift?: number;
  /** On each side of the start. A fifth of them have no reading. */
  days?: number;
}

function aPatient(
  random: Faker,
  { correlation, shift = 0, ramp = 0, drift = 0, days = 56 }: Truth,
) {
  const uniform = () => random.number.float();
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  let noise = normal();
  const readings = Array.from({ length: 2 * days }, (_, index) => {
    const day = index - days;
    noise = correlation * noise + Math.sqrt(1 - correlation ** 2) * normal();
    const effect = day < 0 ? 0 : shift + (ramp * (day + 0.5)) / days;
    return { day, value: 50 + effect + (drift * day) / (2 * days) + noise };
  }).filter(() => uniform() >= 0.2);
  return estimateChange(
    readings.filter(({ day }) => day < 0),
    readings.filter(({ day }) => day >= 0),
  );
}

/** Percentages of the patients, for a trial that wants the measure to go up. */
export function simulateTrials(truth: Truth, patients: number) {
  const random = new Faker({ locale: en, seed: 1 });
  const changes = Array.from({ length: patients }, () => aPatient(random, truth) ?? []).flat();
  const percent = (holds: (change: (typeof changes)[number]) => boolean) =>
    (100 * changes.filter(holds).length) / changes.length;
  const effect = (truth.shift ?? 0) + (truth.ramp ?? 0) / 2;
  return {
    met: percent(({ low }) => low > 0),
    metWithNoCaveat: percent(({ low, wasMoving }) => low > 0 && !wasMoving),
    covered: percent(({ low, high }) => low <= effect && effect <= high),
  };
}
