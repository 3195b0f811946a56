import type { LabFlag } from '../../labs/flag';
import type { Concept } from './datatypes';

/** Other systems reuse the letters: a local "H" may mean haemolysed. */
const HL7_SYSTEM = /ObservationInterpretation|v2[-/]0078|2\.16\.840\.1\.113883\.(?:5\.83|12\.78)$/i;

/**
 * Codes of HL7's ObservationInterpretation, and the words that labs write for them. A finding the
 * lab marked as positive or resistant is shown as abnormal, so that the mark is not lost. Negative,
 * susceptible and off-scale codes claim neither normal nor abnormal, and are left out.
 */
const SPELLINGS: readonly (readonly [LabFlag, RegExp])[] = [
  [
    'critical-high',
    /^(?:HH|(?:critical(?:ly)?|panic) high|high (?:critical|panic)|above upper panic limits)$/i,
  ],
  [
    'critical-low',
    /^(?:LL|(?:critical(?:ly)?|panic) low|low (?:critical|panic)|below lower panic limits)$/i,
  ],
  ['critical', /^(?:AA|critical|panic|critical(?:ly)? abnormal)$/i],
  [
    'high',
    /^(?:H|HU|HX|H>|(?:very |significantly |abnormal )?high|elevated|above (?:high normal|reference range))$/i,
  ],
  [
    'low',
    /^(?:L|LU|LX|L<|(?:very |significantly |abnormal )?low|below (?:low normal|reference range))$/i,
  ],
  ['abnormal', /^(?:A|POS|DET|RR|WR|R|NS|abnormal|positive|detected|reactive|resistant)$/i],
  ['normal', /^(?:N|normal|within (?:normal limits|reference range))$/i],
];

function flagsIn({ coding, text }: Concept): LabFlag[] {
  const written = coding.flatMap(({ system, code, display }) =>
    system === undefined || HL7_SYSTEM.test(system) ? [code, display] : [display],
  );
  return [...written, text].flatMap(
    (words) => SPELLINGS.find(([, spelling]) => spelling.test(words ?? ''))?.[0] ?? [],
  );
}

/** The lab's flag. Where it gave several, the gravest. */
export function readLabFlag(interpretations: readonly Concept[]): LabFlag | null {
  const flags = interpretations.flatMap(flagsIn);
  const isCritical = flags.some((flag) => flag.startsWith('critical'));
  const isHigh = flags.some((flag) => flag.endsWith('high'));
  const isLow = flags.some((flag) => flag.endsWith('low'));
  if (isHigh && !isLow) return isCritical ? 'critical-high' : 'high';
  if (isLow && !isHigh) return isCritical ? 'critical-low' : 'low';
  if (isCritical) return 'critical';
  if (flags.length === 0) return null;
  return flags.every((flag) => flag === 'normal') ? 'normal' : 'abnormal';
}
