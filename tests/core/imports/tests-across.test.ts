import { expect, it } from 'vitest';
import { linesOf, read } from '../../support/lab-files';

it('reads a row per day when the headings are known tests, and owns up to a column it leaves', async () => {
  const preview = await read(
    [
      'Date,HGB (g/dL),Ferritin [ng/mL],TSH,Zonulin (ng/mL),Weight (kg),Lab,Notes',
      '2026-03-14,13.2,<10,,41,70,Elm Lab,Fasting',
      '2026-06-02,,22,2.05,,71,Elm Lab,',
    ].join('\n'),
  );
  expect(linesOf(preview)).toEqual([
    '2026-03-14 | HGB | 13.2 | g/dL | - | unknown',
    '2026-03-14 | Ferritin | <10 | ng/mL | - | unknown',
    '2026-03-14 | Zonulin | 41 | ng/mL | - | unknown',
    '2026-06-02 | Ferritin | 22 | ng/mL | - | unknown',
    '2026-06-02 | TSH | 2.05 | - | - | unknown',
  ]);
  expect(preview.skipped).toMatchObject([
    { reason: 'the column “Weight (kg)” is not read as a test' },
  ]);
});

it('asks whose results they are when such a table has a column of names', async () => {
  const preview = await read('Name,Date,TSH\nAda Quill,2026-03-14,2.1\nBo Reed,2026-03-14,3.4');
  expect(preview.questions).toMatchObject([{ id: 'subject' }]);
});

it.each([
  ['Date,Steps,Weight (kg)', '9000,70'],
  ['Timestamp,Glucose (mg/dL)', '101'],
  ['Date,Fasting glucose,Insulin', '101,4'],
  ['Date,Steps,Sleep,Glucose,HbA1c', '9000,7,101,5.2'],
  ['Date,Sodium (mg),Iron (mg),Calcium (mg)', '2100,12,800'],
  ['Date,Calories,Fat,Carbs,Fiber,Cholesterol,Iron,Calcium', '2100,70,250,30,200,12,80'],
])('does not take %s for lab results', async (header, row) => {
  const preview = await read(`${header}\n2026-03-14,${row}\n2026-03-15,${row}`);
  expect(preview).toMatchObject({ results: [], questions: [{ id: 'columns' }] });
});
