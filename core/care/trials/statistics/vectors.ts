/** One number for each reading. */
export type Vector = readonly number[];

export function sum(values: Vector): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: Vector): number {
  return sum(values) / values.length;
}

export function dot(first: Vector, second: Vector): number {
  let total = 0;
  for (let index = 0; index < first.length; index++)
    total += (first[index] ?? 0) * (second[index] ?? 0);
  return total;
}

/** Each column less what those before it explain, by least squares (Gram-Schmidt). */
export function orthogonalise(columns: readonly Vector[]): Vector[] {
  const done: Vector[] = [];
  for (const column of columns) {
    // In place, since a verdict does this fifty times.
    const rest = column.slice();
    for (const earlier of done) {
      const share = dot(rest, earlier) / dot(earlier, earlier);
      for (let index = 0; index < rest.length; index++)
        rest[index] = (rest[index] ?? 0) - share * (earlier[index] ?? 0);
    }
    done.push(rest);
  }
  return done;
}

/** The weights whose `dot` with the readings is the last column's least-squares coefficient. */
export function weightsOfLast(columns: readonly Vector[]): Vector {
  const rest = orthogonalise(columns).at(-1) ?? [];
  const size = dot(rest, rest);
  return rest.map((value) => value / size);
}
