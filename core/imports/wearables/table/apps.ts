import type { WearablePreview } from '../preview';
import { keyOf, type Meaning } from './headings';

/** A table that an app exports, and where it departs from what its headings would suggest. */
export interface AppTable {
  format: WearablePreview['format'];
  /** Tested on the headings' keys, joined by commas. */
  headings: RegExp;
  /** Only where the headings cannot tell two tables apart. */
  fileName?: RegExp;
  columns?: Record<string, Meaning>;
  /** Its times are only labels for days. */
  isDaily?: true;
  /** It writes UTC as +0000, which then does not mean that the patient was in London. */
  isUtc?: true;
  /** The column that says "deleted" of a row that its owner removed in the app. */
  marksDeletedIn?: string;
}

const IGNORED: Meaning = { role: 'ignored' };
const SECONDS_OF_SLEEP: Meaning = { role: 'sleep', unit: 's' };

/** One of the tables in Google's export of Fitbit data, which all start with a timestamp. */
function fitbit(key: string, meaning: Meaning, more: Partial<AppTable> = {}): AppTable {
  const others = more.isDaily ? '(?:,|$)' : '(?:,datasource)?$';
  return {
    format: 'fitbit',
    headings: new RegExp(`^timestamp,${key}${others}`),
    columns: { [key]: meaning },
    ...more,
  };
}

const DAILY = { isDaily: true } as const;

const APP_TABLES: AppTable[] = [
  {
    format: 'fitbit',
    headings: /sleeplogentryid/,
    columns: { overallscore: { role: 'sleep-score' }, deepsleepinminutes: IGNORED },
    isDaily: true,
  },
  {
    format: 'fitbit',
    headings: /^sleepid,.*minutesasleep,.*sleepstart/,
    columns: { datasource: IGNORED },
    isUtc: true,
  },
  { format: 'fitbit', headings: /^date,weight,bmi,fat$/, columns: { fat: { role: 'body-fat' } } },
  { format: 'fitbit', headings: /^date,caloriesburned,steps,|minutesawake,numberofawakenings/ },
  fitbit('beatsperminute', { role: 'resting-heart-rate' }, { ...DAILY, fileName: /resting/i }),
  fitbit('beatsperminute', { role: 'heart-rate' }),
  fitbit('steps', { role: 'steps' }, { fileName: /(?:^|\/)steps_\d{4}-/ }),
  fitbit('distance', { role: 'distance', unit: 'm' }, { fileName: /(?:^|\/)distance_\d{4}-/ }),
  fitbit('weightgrams', { role: 'weight', unit: 'g' }),
  fitbit('heightmillimeters', { role: 'height', unit: 'mm' }),
  fitbit('bodyfatpercentage', { role: 'body-fat' }),
  fitbit('rmssd', { role: 'hrv' }, { ...DAILY, headings: /^timestamp,rmssd,nremhr/ }),
  fitbit('averageheartratevariabilitymilliseconds', { role: 'hrv' }, DAILY),
  fitbit('averagevalue', { role: 'oxygen-saturation' }, { ...DAILY, fileName: /spo2/i }),
  fitbit('averagepercentage', { role: 'oxygen-saturation' }, { ...DAILY, fileName: /oxygen/i }),
  fitbit('dailyrespiratoryrate', { role: 'respiratory-rate' }, DAILY),
  fitbit('breathsperminute', { role: 'respiratory-rate' }, DAILY),
  {
    format: 'oura',
    headings:
      /bedtimestart|readinessscore|averagerestingheartrate|activityburn|equivalentwalking|averagemet/,
    columns: {
      totalsleepduration: SECONDS_OF_SLEEP,
      totalsleeptime: SECONDS_OF_SLEEP,
      lightsleepduration: IGNORED,
      deepsleepduration: IGNORED,
      remsleepduration: IGNORED,
      // Measured in sleep, so it is no mean of the day.
      averageheartrate: { role: 'resting-heart-rate' },
      averagebreath: { role: 'respiratory-rate' },
      activityburn: { role: 'active-energy', unit: 'kcal' },
      // In the data export, these hold a night's series as JSON.
      heartrate: IGNORED,
      hrv: IGNORED,
      type: IGNORED,
    },
    isDaily: true,
    marksDeletedIn: 'type',
  },
  {
    format: 'oura',
    headings: /^(?=.*\bbpm\b)(?=.*\bsource\b)(?=.*\btimestamp\b)/,
    // Its source is an activity, such as "awake".
    columns: { source: IGNORED },
    isUtc: true,
  },
  {
    format: 'oura',
    headings: /contributors/,
    fileName: /daily_?sleep/i,
    columns: { score: { role: 'sleep-score' } },
    isDaily: true,
  },
  {
    format: 'google-fit',
    headings: /moveminutescount|heartpoints|calorieskcal,distancem\b|averagespeedms/,
  },
  { format: 'apple-health', headings: /^date(?:time)?,.*(?:sleepanalysis|appleexercisetime)/ },
];

export function appTableOf(headings: string[], fileName: string): AppTable | undefined {
  const keys = headings.map(keyOf).filter(Boolean).join();
  return APP_TABLES.find(
    (app) => app.headings.test(keys) && (app.fileName?.test(fileName) ?? true),
  );
}
