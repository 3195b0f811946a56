type Values = Record<string, unknown>;

interface Rebased {
  values: Values;
  /** What they saved, in each field where mine differs and stands. */
  overruled: Values;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function holds(list: unknown[], entry: unknown): boolean {
  return list.some((each) => isSame(each, entry));
}

/** Only my own ticks and rows are carried over, so that their additions and removals both hold. */
function rebaseList(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  return [
    ...theirs.filter((entry) => holds(mine, entry) || !holds(base, entry)),
    ...mine.filter((entry) => !holds(base, entry) && !holds(theirs, entry)),
  ];
}

/** Applies the edits that I made to `base` to what someone else has saved since. */
export function rebase(base: Values, mine: Values, theirs: Values): Rebased {
  const [values, overruled]: [Values, Values] = [{ ...theirs }, {}];
  for (const [field, value] of Object.entries(mine)) {
    const [was, now] = [base[field], theirs[field]];
    if (isSame(value, was) || isSame(value, now)) continue;
    values[field] = value;
    if (isSame(was, now)) continue;
    if (Array.isArray(was) && Array.isArray(value) && Array.isArray(now))
      values[field] = rebaseList(was, value, now);
    else overruled[field] = now;
  }
  return { values, overruled };
}
