import { expect, it } from 'vitest';
import { rebase } from '@core/editing/rebase';

it('keeps what each side changed', () => {
  expect(
    rebase(
      { name: 'Nurse', note: '' },
      { name: 'Nurses', note: '' },
      { name: 'Nurse', note: 'Days' },
    ),
  ).toEqual({ values: { name: 'Nurses', note: 'Days' }, overruled: {} });
});

it('does not bring back an entry that they removed, nor drop one that they added', () => {
  const { values } = rebase(
    { rights: ['charts', 'labs', 'billing'] },
    { rights: ['charts', 'labs', 'messages'] },
    { rights: ['labs', 'billing', 'audit'] },
  );
  expect(values).toEqual({ rights: ['labs', 'audit', 'messages'] });
});

it('keeps my text where both changed it, and reports theirs', () => {
  expect(rebase({ name: 'Nurse' }, { name: 'RN' }, { name: 'Nurses' })).toEqual({
    values: { name: 'RN' },
    overruled: { name: 'Nurses' },
  });
});
