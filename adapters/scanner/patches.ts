import type { Grey } from './grey';

export interface Box {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

/** Pixels of ink that touch. Most are a letter each. */
export interface Patch extends Box {
  area: number;
}

const INK = 160;
const SMALLEST_LETTER = 7;
const LARGEST_LETTER = 150;

export function patchesIn({ width, height, pixels }: Grey, within?: Box): Patch[] {
  const [left, top] = [
    Math.max(0, Math.floor(within?.x0 ?? 0)),
    Math.max(0, Math.floor(within?.y0 ?? 0)),
  ];
  const across = Math.max(0, Math.min(width, Math.ceil(within?.x1 ?? width)) - left);
  const down = Math.max(0, Math.min(height, Math.ceil(within?.y1 ?? height)) - top);
  // A blank column after each row keeps its ink from touching the next row's.
  const stride = across + 1;
  const ink = new Uint8Array(stride * down);
  for (let y = 0; y < down; y++)
    for (let x = 0; x < across; x++)
      ink[y * stride + x] = Number((pixels[(top + y) * width + left + x] ?? INK) < INK);

  const patches: Patch[] = [];
  for (let start = ink.indexOf(1); start !== -1; start = ink.indexOf(1, start)) {
    const patch = { x0: width, y0: height, x1: 0, y1: 0, area: 0 };
    const waiting = [start];
    ink[start] = 0;
    for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
      const [x, y] = [left + (index % stride), top + Math.floor(index / stride)];
      patch.x0 = Math.min(patch.x0, x);
      patch.x1 = Math.max(patch.x1, x + 1);
      patch.y0 = Math.min(patch.y0, y);
      patch.y1 = Math.max(patch.y1, y + 1);
      patch.area++;
      for (const next of [index - 1, index + 1, index - stride, index + stride]) {
        if (ink[next] !== 1) continue;
        ink[next] = 0;
        waiting.push(next);
      }
    }
    patches.push(patch);
  }
  return patches;
}

export function median(numbers: number[]): number | undefined {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

export interface Letters {
  boxes: Patch[];
  /** The usual letter's height, in pixels. */
  size: number;
}

/** The patches that are about as large as a letter, or as a few that have run together. */
export function lettersAmong(patches: Patch[]): Letters {
  const longOf = ({ x0, y0, x1, y1 }: Box): number => Math.max(x1 - x0, y1 - y0);
  const shortOf = ({ x0, y0, x1, y1 }: Box): number => Math.min(x1 - x0, y1 - y0);
  // A piece of a broken rule is thinner than any letter but I and l, which stand among others.
  const stout = patches.filter(
    (patch) => longOf(patch) >= SMALLEST_LETTER && shortOf(patch) * 2.5 > longOf(patch),
  );
  // Weighed by size, so that the grain of a table top cannot outvote the print.
  const typical = stout
    .filter((patch) => longOf(patch) < LARGEST_LETTER)
    .sort((a, b) => longOf(a) - longOf(b));
  let rest = typical.reduce((sum, patch) => sum + longOf(patch), 0) / 2;
  const middle = typical.find((patch) => (rest -= longOf(patch)) <= 0);
  const size = middle ? longOf(middle) : SMALLEST_LETTER;
  const boxes = patches.filter((patch) => {
    const [long, short] = [longOf(patch), shortOf(patch)];
    return long > size * 0.55 && long < size * 12 && short > size * 0.22 && short < size * 4;
  });
  return { boxes, size };
}

/** Tells whether a point is on a letter, or as near to one as is given in sizes of a letter. */
export function lettersNear(
  { boxes, size }: Letters,
  { beside, above } = { beside: 0, above: 0 },
): (x: number, y: number) => boolean {
  const cellOf = (at: number): number => Math.floor(Math.max(0, at) / (size / 6));
  const across = cellOf(boxes.reduce((most, { x1 }) => Math.max(most, x1), 0) + size * beside) + 1;
  const down = cellOf(boxes.reduce((most, { y1 }) => Math.max(most, y1), 0)) + 1;
  const grid = new Uint8Array(across * down);
  for (const { x0, y0, x1, y1 } of boxes) {
    const [from, to] = [cellOf(x0 - size * beside), cellOf(x1 + size * beside) + 1];
    for (let row = cellOf(y0 - size * above); row <= cellOf(y1); row++)
      grid.fill(1, row * across + from, row * across + to);
  }
  return (x, y) => cellOf(x) < across && grid[cellOf(y) * across + cellOf(x)] === 1;
}
