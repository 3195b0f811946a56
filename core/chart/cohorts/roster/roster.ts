import type { Part } from '@core/contract/parts';
import type { CalendarDate } from '@core/time/calendar-date';
import { Column, VACATED } from './column';
import type { ActiveProblem, Amount, Course, Profile } from './profile';

export interface Seated extends Pick<Profile, 'patientId' | 'nameKey'> {
  seat: number;
}

/** Of the latest results of one marker. */
interface ResultColumns {
  dates: Column<CalendarDate>;
  amounts: Column<Amount>;
}

function byName(a: Seated, b: Seated): number {
  if (a.nameKey !== b.nameKey) return a.nameKey < b.nameKey ? -1 : 1;
  return a.patientId < b.patientId ? -1 : 1;
}

/**
 * The profiles of a practice's patients, laid out so that a question about all of them is one quick pass.
 * Each profile has a number, its seat. A newer one takes a new seat, so that no old fact has to be looked
 * for. Answers therefore hold only until the next `replace`.
 */
export class Roster {
  readonly columns = {
    withheld: new Column<Part>(),
    birthDate: new Column<CalendarDate>(),
    medications: new Column<Course>((course) =>
      [course.startedOn, course.stoppedOn, course.product.name].join(),
    ),
    /** The same, with all names for one thing counted as one, which leaves far fewer to ask about. */
    substances: new Column<Course>((course) =>
      [
        course.startedOn,
        course.stoppedOn,
        ...course.product.substances.map(({ name }) => name),
      ].join(),
    ),
    problems: new Column<ActiveProblem>(({ code, name }) => JSON.stringify([code, name])),
    lastVisit: new Column<CalendarDate>(),
    bookedUntil: new Column<number>(),
  };

  readonly #results = new Map<string, ResultColumns>();
  readonly #patients = new Map<string, Seated>();
  #listed: Seated[] = [];
  #isInOrder = true;
  #seats = 0;

  /** How many there are, with those that were left. */
  get seats(): number {
    return this.#seats;
  }

  seatOf(patientId: string): number | undefined {
    return this.#patients.get(patientId)?.seat;
  }

  resultsOf(marker: string): ResultColumns {
    const known = this.#results.get(marker);
    if (known) return known;
    const amounts = new Column<Amount>(
      ({ comparator, number, unit }) => `${comparator} ${number} ${typeof unit} ${unit}`,
    );
    const columns = { dates: new Column<CalendarDate>(), amounts };
    this.#results.set(marker, columns);
    return columns;
  }

  /** In order of name. */
  everyone(): readonly Seated[] {
    if (this.#listed.length > this.#patients.size)
      this.#listed = this.#listed.filter(({ seat }) => seat !== VACATED);
    // Only the few who are new or renamed are out of place, so this is little more than one pass.
    if (!this.#isInOrder) this.#listed.sort(byName);
    this.#isInOrder = true;
    return this.#listed;
  }

  /** Any of these patients who has no profile has left. */
  replace(patientIds: readonly string[], profiles: ReadonlyMap<string, Profile>): void {
    for (const patientId of patientIds) {
      const profile = profiles.get(patientId);
      if (profile) this.#addFacts(this.#seat(profile), profile);
      else this.#remove(patientId);
    }
    if (this.#seats > 1.25 * this.#patients.size) this.#closeUp();
  }

  #seat({ patientId, nameKey }: Profile): number {
    const [seat, known] = [this.#seats++, this.#patients.get(patientId)];
    if (known?.nameKey !== nameKey) this.#isInOrder = false;
    if (known) return Object.assign(known, { nameKey, seat }).seat;
    const seated = { patientId, nameKey, seat };
    this.#patients.set(patientId, seated);
    this.#listed.push(seated);
    return seat;
  }

  #remove(patientId: string): void {
    const known = this.#patients.get(patientId);
    if (known) known.seat = VACATED;
    this.#patients.delete(patientId);
  }

  #addFacts(seat: number, profile: Profile): void {
    const { columns } = this;
    columns.birthDate.add(seat, profile.birthDate);
    if (profile.lastVisit) columns.lastVisit.add(seat, profile.lastVisit);
    for (const part of profile.withheld) columns.withheld.add(seat, part);
    for (const course of profile.medications) {
      columns.medications.add(seat, course);
      columns.substances.add(seat, course);
    }
    for (const problem of profile.problems) columns.problems.add(seat, problem);
    for (const { endsAt } of profile.bookings) columns.bookedUntil.add(seat, endsAt);
    for (const [marker, { date, amount }] of profile.results) {
      const { dates, amounts } = this.resultsOf(marker);
      dates.add(seat, date);
      amounts.add(seat, amount);
    }
  }

  /** Drops the seats that were left, and their facts. */
  #closeUp(): void {
    const moves = new Int32Array(this.#seats).fill(VACATED);
    this.#seats = 0;
    for (const seated of this.everyone()) {
      moves[seated.seat] = this.#seats;
      seated.seat = this.#seats++;
    }
    const ofResults = [...this.#results.values()].flatMap(({ dates, amounts }) => [dates, amounts]);
    for (const column of [...Object.values(this.columns), ...ofResults]) column.reseat(moves);
  }
}
