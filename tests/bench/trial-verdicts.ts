// How often a verdict is right, on simulated patients whose truth is known.
import { simulateTrials } from '../support/simulate-trials';
import type { Figure } from './figure';

const PATIENTS = 1000;

function figuresAt(correlation: number): Figure[] {
  const [none, shifted, drifting] = [{}, { shift: 1 }, { drift: 2 }].map((truth) =>
    simulateTrials({ correlation, ...truth }, PATIENTS),
  );
  return [
    { name: 'No effect, met', value: none!.met, atMost: 5 },
    { name: 'No effect, interval holds it', value: none!.covered, atLeast: 92 },
    { name: 'A shift, met', value: shifted!.met, atLeast: correlation === 0.3 ? 85 : undefined },
    { name: 'A shift, interval holds it', value: shifted!.covered, atLeast: 92 },
    { name: 'A shift, met with no caveat', value: shifted!.metWithNoCaveat },
    { name: 'A drift, met', value: drifting!.met },
    { name: 'A drift, met with no caveat', value: drifting!.metWithNoCaveat },
  ].map((figure) => ({ ...figure, name: `φ ${correlation}: ${figure.name}`, unit: '%' }));
}

export async function run(): Promise<Figure[]> {
  const { covered } = simulateTrials({ correlation: 0.9, days: 14 }, PATIENTS);
  return [
    ...[0, 0.3, 0.6].flatMap(figuresAt),
    { name: 'φ 0.9: Two weeks on each side, interval holds it', value: covered, unit: '%' },
  ];
}
