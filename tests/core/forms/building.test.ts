import { expect, it } from 'vitest';
import { definition } from '@core/care/forms/definition';
import { changeItem, moveItem, removeItem } from '@core/care/forms/edit-items';
import { evaluate } from '@core/care/forms/evaluate';
import { findFlaws } from '@core/care/forms/flaws';
import { fitDraft } from '@core/care/forms/lay-out';
import { STARTERS } from '@core/care/forms/starters';

const text = (linkId: string, rest = {}) => ({ linkId, type: 'text', text: linkId, ...rest });
const answered = (linkId: string) => ({ showWhen: [{ linkId, operator: 'exists', value: true }] });
const ITEMS = [
  text('h', { type: 'heading' }),
  text('a', { parent: 'h' }),
  text('b', answered('a')),
];
const idsOf = (items) => items.map(({ linkId }) => linkId).join('');

it.each(Object.values(STARTERS))('can publish $title, which is marked as an example', (starter) => {
  expect(findFlaws(definition.parse(starter))).toEqual([]);
  expect(starter.isExample).toBe(true);
});

it('scores subscales, and starts a band at its own score', () => {
  const answers = { energy: 3, pain: 1, digestion: 0, headache: 0, sleep: 2, mood: 0, worry: 0 };
  expect(evaluate(STARTERS.symptoms, answers)).toMatchObject({
    score: 6,
    band: 'Moderate',
    subscales: [{ score: 4 }, { score: 2 }],
  });
  expect(evaluate(STARTERS.symptoms, { ...answers, sleep: 1 }).band).toBe('Light');
});

it('moves and removes an item with all that is under it', () => {
  expect(idsOf(moveItem(ITEMS, ITEMS[0], 1))).toBe('bha');
  expect(idsOf(changeItem(moveItem(ITEMS, ITEMS[0], 1), 'b', { parent: 'h' }))).toBe('hba');
  expect(removeItem(ITEMS, 'h')).toMatchObject([{ linkId: 'b', showWhen: [] }]);
});

it.each([
  ['its own answer', [text('a', answered('b')), text('b', answered('a'))]],
  ['not in the form', [text('a', answered('z'))]],
  ['linkId of its own', [text('a'), text('a')]],
  ['after the item', [text('a', { parent: 'a' })]],
  ['always shown', [text('a'), text('s', { type: 'signature', ...answered('a') })]],
  ['has no points', [text('a'), text('s', { type: 'score', sums: ['a'] })]],
])('finds the flaw “%s”', (words, items) => {
  expect(JSON.stringify(findFlaws({ title: 'T', items }))).toContain(words);
});

it('drops from an old draft only what the form no longer has', () => {
  const draft = { gone: 'x', energy: '9', pain: '2', overall: 'half typed' };
  expect(fitDraft(STARTERS.symptoms.items, draft)).toEqual({ pain: '2', overall: 'half typed' });
});
