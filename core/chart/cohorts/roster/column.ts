import { NO, type Answer, type Answers } from './answers';

/** In `Column.reseat`, for a seat that nobody holds any more. */
export const VACATED = -1;

/**
 * One kind of fact about a roster's patients, any number for each. Equal facts are kept once and asked
 * about once, so a patient's fact takes eight bytes.
 */
export class Column<Fact> {
  readonly #keyOf: (fact: Fact) => unknown;
  #facts: Fact[] = [];
  /** Each fact's place among them, by its key. */
  readonly #places = new Map<unknown, number>();
  /** A seat and a place, in turn. */
  #pairs = new Int32Array(0);
  #end = 0;

  constructor(keyOf: (fact: Fact) => unknown = (fact) => fact) {
    this.#keyOf = keyOf;
  }

  add(seat: number, fact: Fact): void {
    if (this.#end === this.#pairs.length) {
      const grown = new Int32Array(2 * Math.ceil(0.625 * this.#end + 4));
      grown.set(this.#pairs);
      this.#pairs = grown;
    }
    this.#pairs[this.#end++] = seat;
    this.#pairs[this.#end++] = this.#placeOf(fact);
  }

  /** For each seat, whether any of its facts meets the test. With no fact, none does. */
  ask(seats: number, test: (fact: Fact) => Answer): Answers {
    const [pairs, end, byPlace] = [this.#pairs, this.#end, this.#facts.map(test)];
    const answers = new Uint8Array(seats);
    for (let at = 0; at < end; at += 2) {
      const seat = pairs[at] ?? VACATED;
      answers[seat] = (answers[seat] ?? NO) | (byPlace[pairs[at + 1] ?? 0] ?? NO);
    }
    return answers;
  }

  /** `moves` gives each seat's new number. A fact that nobody has any more is forgotten. */
  reseat(moves: Int32Array): void {
    const [pairs, end, facts] = [this.#pairs, this.#end, this.#facts];
    [this.#end, this.#facts] = [0, []];
    this.#places.clear();
    const newPlaces = Array.from<number | undefined>({ length: facts.length });
    for (let at = 0; at < end; at += 2) {
      const seat = moves[pairs[at] ?? VACATED] ?? VACATED;
      const place = pairs[at + 1] ?? 0;
      const fact = facts[place];
      if (seat === VACATED || fact === undefined) continue;
      pairs[this.#end++] = seat;
      pairs[this.#end++] = newPlaces[place] ??= this.#placeOf(fact);
    }
  }

  #placeOf(fact: Fact): number {
    const key = this.#keyOf(fact);
    const known = this.#places.get(key);
    if (known !== undefined) return known;
    this.#places.set(key, this.#facts.length);
    return this.#facts.push(fact) - 1;
  }
}
