import { nameKey } from '@core/care/trials/treatments';
import { RATING_KEYS, RATINGS } from '@core/record/intake/ratings';
import { invalid } from '@server/http/refusal';
import { readRatingHistory } from '@server/modules/record/check-ins/read-check-ins';
import type { MeasureReader } from './reader';

export const checkInMeasure: MeasureReader = {
  async find(_, { measure }) {
    const code = RATING_KEYS.find((key) =>
      [key, RATINGS[key].label].map(nameKey).includes(nameKey(measure.code)),
    );
    if (!code) throw invalid({ 'measure.code': `Choose one of: ${RATING_KEYS.join(', ')}` });
    return { kind: 'check-in', code, name: `${RATINGS[code].label} rating`, unit: 'points' };
  },

  toTarget(_, value) {
    if (value < 1 || value > 10) throw invalid({ 'target.value': 'Enter a rating from 1 to 10' });
    return value;
  },

  async read({ db, scope, timeZone }, { code }) {
    const history = (await readRatingHistory(db, scope, timeZone)).find(({ key }) => key === code);
    return (history?.points ?? []).map(({ date, score }) => ({
      date,
      value: score,
      comparator: null,
      origins: [],
    }));
  },
};
