import { closeSync, openSync, writeSync } from 'node:fs';

const START = Date.UTC(2018, 0, 1);
const DAY_MS = 86_400_000;

const device = (model: string) =>
  `&lt;&lt;HKDevice: 0x2809e4cd0&gt;, name:${model}, manufacturer:Apple Inc., model:${model}, hardware:${model}6,2, software:10.2&gt;`;
const RECORDERS = {
  watch: `sourceName="Ada’s Apple Watch" sourceVersion="10.2" device="${device('Watch')}"`,
  phone: `sourceName="Ada’s iPhone" sourceVersion="17.2" device="${device('iPhone')}"`,
};

/** A day's records. As in a real export, each type runs through all days before the next begins. */
const SERIES = [
  { type: 'HeartRate', by: 'watch', unit: 'count/min', perDay: 600, value: 70 },
  { type: 'StepCount', by: 'phone', unit: 'count', perDay: 50, value: 100 },
  { type: 'StepCount', by: 'watch', unit: 'count', perDay: 100, value: 80 },
  { type: 'DistanceWalkingRunning', by: 'phone', unit: 'mi', perDay: 50, value: 0.04 },
  { type: 'DistanceWalkingRunning', by: 'watch', unit: 'mi', perDay: 100, value: 0.03 },
  { type: 'BasalEnergyBurned', by: 'watch', unit: 'Cal', perDay: 240, value: 7.1 },
  { type: 'ActiveEnergyBurned', by: 'watch', unit: 'Cal', perDay: 720, value: 0.6 },
  { type: 'AppleExerciseTime', by: 'watch', unit: 'min', perDay: 40, value: 1 },
] as const;

/** The phone's steps all fall in minutes that the watch covers. */
export const STEPS_A_DAY = 8000;

function recordsOf({ type, by, unit, perDay, value }: (typeof SERIES)[number], day: number) {
  const written = (at: number) =>
    `${new Date(at).toISOString().slice(0, 19).replace('T', ' ')} -0800`;
  const child =
    '>\n  <MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="1"/>\n </Record>';
  return Array.from({ length: perDay }, (_, index) => {
    const at = START + day * DAY_MS + (index * DAY_MS) / perDay;
    const [start, end] = [written(at), written(at + 60_000)];
    return ` <Record type="HKQuantityTypeIdentifier${type}" ${RECORDERS[by]} unit="${unit}" creationDate="${end}" startDate="${start}" endDate="${end}" value="${value}"${type === 'HeartRate' ? child : '/>'}\n`;
  }).join('');
}

/** Writes an export of at least this size, and returns how many days it covers. */
export function writeAppleExport(path: string, bytes: number): number {
  const days = Math.ceil(
    bytes / Buffer.byteLength(SERIES.map((each) => recordsOf(each, 0)).join('')),
  );
  const file = openSync(path, 'w');
  writeSync(file, '<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_US">\n');
  for (const series of SERIES)
    for (let day = 0; day < days; day++) writeSync(file, recordsOf(series, day));
  writeSync(file, '</HealthData>\n');
  closeSync(file);
  return days;
}
