import { lettersNear, type Letters } from './patches';

export type Point = readonly [x: number, y: number];

/** How the camera stood to the page. All four are 0 for a straight scan. */
interface View {
  /** In radians. */
  turn: number;
  /** How rows draw together to one side, and columns to one end, as a share across the picture. */
  rowTaper: number;
  columnTaper: number;
  shear: number;
}

const MOST_POINTS = 3000;
const DEGREE = Math.PI / 180;

function steps(most: number, step: number): number[] {
  const count = Math.round(most / step);
  // From the middle outwards, so that of two that fit alike the smaller is taken.
  return Array.from(
    { length: 2 * count + 1 },
    (_, index) => Math.ceil(index / 2) * step * (-1) ** index,
  );
}

function projector(
  { turn, rowTaper, columnTaper, shear }: View,
  [midX, midY]: Point,
): (point: Point) => Point {
  const [cos, sin, span] = [Math.cos(turn), Math.sin(turn), midX + midY];
  return ([fromX, fromY]) => {
    const x = (fromX - midX) * cos + (fromY - midY) * sin;
    const y = (fromY - midY) * cos - (fromX - midX) * sin;
    const depth = 1 + (rowTaper * x + columnTaper * y) / span;
    return [(x + shear * y) / depth, y / depth];
  };
}

/** How many pairs of these lie within about `bin` of each other. */
function crowding(positions: number[], bin: number): number {
  const counts = new Map<number, number>();
  for (const position of positions) {
    const [index, share] = [
      Math.floor(position / bin),
      position / bin - Math.floor(position / bin),
    ];
    counts.set(index, (counts.get(index) ?? 0) + 1 - share);
    counts.set(index + 1, (counts.get(index + 1) ?? 0) + share);
  }
  return [...counts].reduce(
    (sum, [index, count]) => sum + count * (count + (counts.get(index + 1) ?? 0)),
    0,
  );
}

/** A few points can line up by chance, so a view must fit clearly better than the one it would replace. */
function best(usual: View, views: View[], fit: (view: View) => number, gain: number): View {
  let [chosen, most] = [usual, fit(usual) * gain];
  for (const view of views) {
    const score = fit(view);
    if (score > most) [chosen, most] = [view, score];
  }
  return chosen;
}

/** Letters stand closer along a line than from one line to the next. */
export function isOnItsSide(letters: Letters): boolean {
  const [isOnLetter, gap] = [lettersNear(letters), letters.size * 0.4];
  const beside = letters.boxes.filter(({ x1, y0, y1 }) => isOnLetter(x1 + gap, (y0 + y1) / 2));
  const below = letters.boxes.filter(({ x0, x1, y1 }) => isOnLetter((x0 + x1) / 2, y1 + gap));
  return below.length > beside.length;
}

/**
 * Finds the view from which the feet of the letters make level rows, and the starts of the cells upright
 * columns. It needs no edge of the paper, which a photo often cuts off.
 */
export function findPerspective(letters: Letters, middle: Point): (point: Point) => Point {
  const { boxes, size } = letters;
  const sample = (points: Point[]): Point[] =>
    points.filter((_, index) => index % Math.ceil(points.length / MOST_POINTS) === 0);
  const isOnLetter = lettersNear(letters);
  const feet = sample(boxes.map(({ x0, x1, y1 }) => [(x0 + x1) / 2, y1]));
  const starts = sample(
    boxes
      .filter(({ x0, y0, y1 }) =>
        [0.4, 0.7, 1, 1.3].every((gap) => !isOnLetter(x0 - gap * size, (y0 + y1) / 2)),
      )
      .map(({ x0, y0, y1 }) => [x0, (y0 + y1) / 2]),
  );
  const fitOf =
    (points: Point[], axis: 0 | 1, bin: number) =>
    (view: View): number =>
      crowding(
        points.map(projector(view, middle)).map((point) => point[axis]),
        bin,
      );

  const flat: View = { turn: 0, rowTaper: 0, columnTaper: 0, shear: 0 };
  const turns = (from: View, most: number, step: number): View[] =>
    steps(most * DEGREE, step * DEGREE).map((turn) => ({ ...from, turn: from.turn + turn }));
  const rows = fitOf(feet, 1, size / 5);
  const rough = best(flat, turns(flat, 20, 0.4), fitOf(feet, 1, size / 2), 1);
  const turned = best(rough, turns(rough, 0.4, 0.05), rows, 1);
  const tapers = steps(0.3, 0.02).flatMap((rowTaper) => {
    // Rows that taper also tilt the print as a whole, the more the further it is from the middle.
    return turns({ ...turned, rowTaper }, Math.abs(rowTaper) * 20, 0.1 + Math.abs(rowTaper));
  });
  const level = best(turned, tapers, rows, 1.1);
  const slants = steps(0.3, 0.015).flatMap((columnTaper) =>
    steps(0.15, 0.005).map((shear) => ({ ...level, columnTaper, shear })),
  );
  return projector(best(level, slants, fitOf(starts, 0, size / 4), 1.15), middle);
}
