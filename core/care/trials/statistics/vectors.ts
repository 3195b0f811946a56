/** One number for each reading. */
export type Vector = readonly number[];

export function sum(values: Vector): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: Vector): number {
  return sum(values) / values.length;
}

export function dot(first: Vector, second: Vector): number {
  return first.reduce((total, value, index) => total + value * (second[index] ?? 0), 0);
}

/** Each column less what those before it explain, by least squares (Gram-Schmidt). */
export function orthogonalise(columns: readonly Vector[]): Vector[] {
  const done: Vector[] = [];
  for (const column of columns)
    done.push(
      done.reduce((rest, earlier) => {
        const share = dot(rest, earlier) / dot(earlier, earlier);
        return rest.map((value, index) => value - share * (earlier[index] ?? 0));
      }, column),
    );
  return done;
}

/** The weights whose `dot` with the readings is the last column's least-squares coefficient. */
export function weightsOfLast(columns: readonly Vector[]): Vector {
  const rest = orthogonalise(columns).at(-1) ?? [];
  const size = dot(rest, rest);
  return rest.map((value) => value / size);
}
