import { describe, expect, it } from 'vitest';
import { definition } from '@core/care/forms/definition';
import { evaluateToKeep } from '@core/care/forms/evaluate';
import { findFlaws } from '@core/care/forms/flaws';
import { readQuestionnaire } from '@core/care/forms/import/read-questionnaire';
import {
  aChoice,
  aQuestionnaire,
  EXTENSION,
  MOOD,
  OFTEN,
  weighing,
} from '../../support/questionnaires';

function imported(questionnaire) {
  const read = readQuestionnaire(questionnaire);
  if ('refusal' in read) throw new Error(read.refusal);
  const form = definition.parse(JSON.parse(JSON.stringify(read.definition)));
  expect(findFlaws(form)).toEqual([]);
  return {
    form,
    lost: read.notCarriedOver.map(({ linkId }) => linkId),
    answer: (answers) => evaluateToKeep(form, answers),
  };
}

const of = (...items) => imported(aQuestionnaire(items));
const when = (question, operator, answer) => ({ enableWhen: [{ question, operator, ...answer }] });
const expression = (name, text, rest = {}) => ({
  url: `http://hl7.org/fhir/uv/sdc/StructureDefinition/${name}`,
  valueExpression: { language: 'text/fhirpath', expression: text, ...rest },
});
const calculated = (linkId, text, formula) => ({
  linkId,
  text,
  type: 'decimal',
  required: true,
  extension: [expression('sdc-questionnaire-calculatedExpression', formula)],
});
const weightOf = (linkId) => `%resource.item.where(linkId = '${linkId}').answer.value.weight()`;

describe('a score', () => {
  it('adds the weights, and neither demands nor counts a typed total', () => {
    const { answer, lost } = imported(MOOD);
    expect(lost).toEqual([]);
    expect(answer({ low: 'often', risk: 'sometimes', sum: 99, impact: 'much' })).toMatchObject({
      score: 4,
      missing: [],
      answers: { low: 'often', risk: 'sometimes', impact: 'much' },
    });
    expect(answer({ low: 'never', risk: 'never' }).score).toBe(0);
  });

  it.each([{}, { risk: null }, { risk: '' }, { risk: [] }])(
    'is null with %j unanswered',
    (rest) => {
      expect(imported(MOOD).answer({ low: 'often', ...rest }).score).toBeNull();
    },
  );

  it('is null for an option with no weight, own words, or a form without weights', () => {
    const { answer, lost } = of(aChoice('a', { x: 2, unsure: null }, { type: 'open-choice' }));
    expect(lost).toEqual(['a']);
    expect(['x', 'unsure', 'other'].map((a) => answer({ a }).score)).toEqual([2, null, null]);
    expect(of(aChoice('a', { x: null })).answer({ a: 'x' }).score).toBeNull();
  });

  it('takes negative and decimal weights, and each of several answers once', () => {
    const { answer } = of(aChoice('a', { x: 0.1, y: 0.2, z: -2 }, { repeats: true }));
    expect(answer({ a: ['x', 'y', 'y'] }).score).toBe(0.3);
    expect(answer({ a: 'z' }).score).toBe(-2);
  });

  const concept = { code: 'x', display: 'Some' };
  const inSet = { answerValueSet: '#set' };
  const aSet = (rest) => ({ resourceType: 'ValueSet', id: 'set', url: 'urn:set', ...rest });
  const property = [{ code: 'itemWeight', valueDecimal: 5 }];
  it.each([
    [
      'a coding',
      { answerOption: [{ valueCoding: { ...concept, ...weighing(5, 'itemWeight') } }] },
      [],
    ],
    ['a string', { answerOption: [{ valueString: 'x', ...weighing(5) }] }, []],
    [
      'a composed set',
      inSet,
      [
        aSet({
          compose: {
            include: [{ concept: [{ ...concept, ...weighing(5, 'valueset-ordinalValue') }] }],
          },
        }),
      ],
    ],
    [
      'an expansion',
      { answerValueSet: 'urn:set|2' },
      [aSet({ expansion: { contains: [{ ...concept, ...weighing(5) }] } })],
    ],
    [
      'a code system',
      inSet,
      [
        aSet({ compose: { include: [{ system: 'urn:codes' }] } }),
        { resourceType: 'CodeSystem', url: 'urn:codes', concept: [{ ...concept, property }] },
      ],
    ],
  ])('finds a weight on %s', (_, offered, contained) => {
    const item = { linkId: 'a', text: 'A', type: 'choice', ...offered };
    expect(imported(aQuestionnaire([item], { contained })).answer({ a: 'x' }).score).toBe(5);
  });

  it('reads sums as the total and as subscales, through variables', () => {
    const total = calculated('all', 'Everything', 'iif(%a.exists(), %a, 0) + %rest');
    total.extension.push(
      expression('variable', weightOf('a'), { name: 'a' }),
      expression('variable', "%resource.item.where(linkId='part').answer.value", { name: 'rest' }),
    );
    const part = calculated('part', 'Body', `${weightOf('b')} + ${weightOf('c')}`);
    const { answer, lost } = of(...['a', 'b', 'c'].map((id) => aChoice(id, OFTEN)), part, total);
    expect(lost).toEqual([]);
    const subscales = [{ name: 'Body', score: 4 }];
    expect(answer({ a: 'often', b: 'often', c: 'sometimes' })).toMatchObject({
      score: 7,
      subscales,
    });
    expect(answer({ b: 'often', c: 'sometimes' })).toMatchObject({ score: null, subscales });
  });

  it('leaves out of the total what its formula leaves out', () => {
    const total = calculated('t', 'Total', `${weightOf('a')} + ${weightOf('b')}`);
    const { answer } = of(...['a', 'b', 'c'].map((id) => aChoice(id, OFTEN)), total);
    expect(answer({ a: 'often', b: 'sometimes', c: 'often' }).score).toBe(4);
  });

  it.each([
    "linkId.matches('^q(1|2)$')",
    "linkId.matches('^.*[1-2]$')",
    "linkId in ('q1' | 'q2')",
    "linkId.startsWith('q') and linkId != 'q3'",
  ])('takes into the total only the questions where %s', (rule) => {
    const sum = `%resource.item.where(${rule}).answer.value.ordinal().sum()`;
    const { answer, lost } = of(
      ...['q1', 'q2', 'q3'].map((id) => aChoice(id, OFTEN)),
      calculated('t', 'Total', sum),
      calculated('scaled', 'Percent', `${sum} * 4`),
    );
    expect(lost).toEqual(['scaled']);
    expect(answer({ q1: 'often', q2: 'sometimes', q3: 'often' }).score).toBe(4);
  });

  it.each([
    ['%resource.answers().value.ordinal().sum()', []],
    ['%resource.item.answer.value.ordinal().aggregate($this + $total, 0)', []],
    ['%context.item.answer.value.weight().sum()', ['t']],
    ["%resource.item.where(linkId.matches('^(a+)+$')).answer.value.weight().sum()", ['t']],
  ])('reads %s, or lists it', (formula, listed) => {
    const sum = { ...calculated('t', 'Sum', formula), type: 'quantity' };
    expect(of(aChoice('a', OFTEN), sum).lost).toEqual(listed);
  });

  it('does not take one group’s typed total for that of the whole form', () => {
    const item = [aChoice('a', OFTEN), { linkId: 't', type: 'decimal', text: 'Total score' }];
    expect(of({ linkId: 'g', type: 'group', item }, aChoice('b', OFTEN)).lost).toEqual(['t']);
  });

  it('still asks the questions that stand under a score which it cannot calculate', () => {
    const mean = { ...calculated('t', 'Mean', '%sum / 2'), item: [aChoice('b', OFTEN)] };
    expect(of(aChoice('a', OFTEN), mean).answer({ a: 'sometimes', b: 'often' }).score).toBe(4);
  });

  it('drops the answer to a hidden item, unless the file would have filled it in', () => {
    const extension = [{ url: `${EXTENSION}/questionnaire-hidden`, valueBoolean: true }];
    const scores = [{}, { initial: [{ valueCoding: { code: 'often' } }] }].map((rest) => {
      const { answer } = of(aChoice('a', OFTEN), aChoice('b', OFTEN, { extension, ...rest }));
      return answer({ a: 'sometimes', b: 'often' }).score;
    });
    expect(scores).toEqual([1, null]);
  });

  it.each(['%s * 2', '%s / 3', '27 - %s'])(
    'gives no score in place of a total that is %s',
    (rule) => {
      const sum = '%resource.item.answer.value.weight().sum()';
      const items = [aChoice('a', OFTEN), calculated('t', 'Total score', rule.replace('%s', sum))];
      expect(of(...items).answer({ a: 'often' }).score).toBeNull();
      expect(of(...items, calculated('raw', 'Raw', sum)).answer({ a: 'often' }).score).toBe(3);
    },
  );

  it('lists a formula that is no plain sum, and does not ask for its result', () => {
    const percent = calculated('t', 'Percent', '%resource.item.answer.weight().sum() * 4');
    const { answer, lost } = of(aChoice('a', OFTEN), percent);
    expect(lost).toEqual(['t']);
    expect(answer({ a: 'often', t: 12 })).toMatchObject({ answers: { a: 'often' }, missing: [] });
  });

  it.each([
    [
      'a weight is no number',
      [{ ...aChoice('b', {}), answerOption: [{ valueString: 'x', ...weighing('lots') }] }],
    ],
    [
      'a condition cannot be read',
      [
        aChoice(
          'b',
          { x: 1 },
          { extension: [expression('sdc-questionnaire-enableWhenExpression', '%age > 9')] },
        ),
      ],
    ],
    [
      'an answer with points is calculated',
      [aChoice('b', { x: 1 }, { extension: calculated('b', 'B', '%band').extension })],
    ],
    [
      'its sum takes a question whose options are elsewhere',
      [
        { linkId: 'b', text: 'B', type: 'choice', answerValueSet: 'https://example.org/set' },
        calculated('t', 'Total', `${weightOf('a')} + ${weightOf('b')}`),
      ],
    ],
  ])('is not given where %s', (_, items) => {
    const { answer, lost } = of(aChoice('a', OFTEN), ...items);
    expect(lost).toContain('b');
    expect(answer({ a: 'often', b: 'x' })).toMatchObject({ score: null, errors: {} });
  });
});

describe('a condition', () => {
  it.each([
    ['integer', '>', { answerInteger: 2 }, [3], [2, undefined]],
    ['decimal', '<=', { answerDecimal: 2.5 }, [2.5, 0], [2.6, undefined]],
    ['quantity', '>=', { answerQuantity: { value: 10 } }, [10, { value: 11 }], [9]],
    ['date', '<', { answerDate: '2020-03-01' }, ['2020-02-29'], ['2020-03-01']],
    ['time', '=', { answerTime: '09:00:00' }, ['09:00'], ['09:01']],
    ['boolean', '=', { answerBoolean: false }, [false], [true, undefined]],
    ['boolean', 'exists', { answerBoolean: true }, [false, true], [undefined]],
    ['string', 'exists', { answerBoolean: false }, [undefined, ' '], ['x']],
    ['string', '!=', { answerString: 'x' }, ['y', undefined], ['x']],
  ])('on a %s with %s', (type, operator, wanted, showing, hiding) => {
    const { answer } = of(
      { linkId: 'a', text: 'A', type },
      { linkId: 'b', text: 'B', type: 'string', ...when('a', operator, wanted) },
    );
    for (const a of showing) expect(answer({ a, b: 'kept' }).answers.b).toBe('kept');
    for (const a of hiding) expect(answer({ a, b: 'kept' }).answers.b).toBeUndefined();
  });

  it.each([
    ['any', 4],
    ['all', 1],
  ])('needs %s of several', (enableBehavior, score) => {
    const enableWhen = ['sometimes', 'often'].map((code) => ({
      question: 'a',
      operator: '=',
      answerCoding: { code },
    }));
    const { answer } = of(aChoice('a', OFTEN), aChoice('b', OFTEN, { enableWhen, enableBehavior }));
    expect(answer({ a: 'sometimes', b: 'often' }).score).toBe(score);
  });

  it('hides along a chain, whatever the order, with all that is nested', () => {
    const often = { answerCoding: { code: 'often' } };
    const { answer } = of(
      aChoice('c', OFTEN, { ...when('b', '=', often), required: true }),
      aChoice('a', OFTEN),
      aChoice('b', OFTEN, { ...when('a', '=', often), item: [aChoice('d', OFTEN)] }),
    );
    const rest = { b: 'often', c: 'often', d: 'often' };
    expect(answer({ a: 'often', ...rest }).score).toBe(12);
    const hidden = answer({ a: 'sometimes', ...rest, d: 'nonsense' });
    expect([hidden.score, hidden.answers, hidden.errors]).toEqual([1, { a: 'sometimes' }, {}]);
  });

  it.each([
    ["answer.value.code = 'often'", [6, 0]],
    ['answer.exists()', [6, 3]],
    ['answer.empty()', [3, 0]],
    ["answer.value.code != 'often'", [null, null]],
    ["answer.value.code = 'often' and %age > 9", [null, null]],
  ])('is read from a formula only where it is one plain test: %s', (test, scores) => {
    const formula = `%resource.repeat(item).where(linkId='a').${test}`;
    const extension = [expression('sdc-questionnaire-enableWhenExpression', formula)];
    const { answer } = of(aChoice('a', OFTEN), aChoice('b', OFTEN, { extension }));
    expect(['often', 'never'].map((a) => answer({ a, b: 'often' }).score)).toEqual(scores);
  });

  it('may depend on a subscale', () => {
    const screen = calculated('first', 'Screen', `${weightOf('a')} + ${weightOf('b')}`);
    const more = aChoice('c', OFTEN, when('first', '>=', { answerDecimal: 3 }));
    const { answer } = of(aChoice('a', OFTEN), aChoice('b', OFTEN), screen, more);
    expect(answer({ a: 'never', b: 'sometimes' }).score).toBe(1);
    expect(answer({ a: 'never', b: 'often' }).score).toBeNull();
  });

  it('can still be met where the options of its question are elsewhere', () => {
    const { form, answer } = of(
      { linkId: 'a', text: 'A', type: 'choice', answerValueSet: 'https://example.org/set' },
      aChoice('b', OFTEN, when('a', '=', { answerCoding: { code: 'y', display: 'Yes' } })),
    );
    expect(form.items[0]).toMatchObject({ isOpen: true, options: [{ code: 'y', label: 'Yes' }] });
    expect(['y', 'No'].map((a) => answer({ a, b: 'often' }).answers.b)).toEqual([
      'often',
      undefined,
    ]);
  });

  it('is dropped and listed where it is circular or names nothing', () => {
    const asked = (linkId, on) => ({
      linkId,
      text: linkId,
      type: 'string',
      ...when(on, 'exists', { answerBoolean: true }),
    });
    const { answer, lost } = of(asked('a', 'b'), asked('b', 'a'), asked('c', 'gone'));
    expect(new Set(lost)).toEqual(new Set(['a', 'b', 'c']));
    expect(answer({ c: 'x' }).answers).toEqual({ c: 'x' });
  });
});

describe('a group that repeats', () => {
  const { answer } = of({
    linkId: 'pains',
    type: 'group',
    repeats: true,
    item: [
      aChoice('how', OFTEN, { required: true }),
      {
        linkId: 'why',
        text: 'Why',
        type: 'string',
        ...when('how', '=', { answerCoding: { code: 'often' } }),
      },
    ],
  });
  const kept = { pains: [{ how: 'often', why: 'A fall' }, { how: 'sometimes' }] };

  it.each([
    { pains: [{ how: 'often', why: 'A fall' }, {}, { how: 'sometimes', why: 'Hidden' }] },
    { how: ['often', 'sometimes'], why: ['A fall', 'Hidden'] },
  ])('judges and scores each entry by itself in %j', (given) => {
    const { answers, score } = answer(given);
    expect([answers, score]).toEqual([kept, 4]);
  });

  it('names the entry that is wrong, and demands nothing of none', () => {
    expect(Object.keys(answer({ pains: [{}, { how: 'daily', typo: 1 }] }).errors)).toEqual([
      'pains.1.typo',
      'pains.1.how',
    ]);
    expect(answer({}).missing).toEqual([]);
  });
});

it('alerts on every answer to a self-harm question but the denial', () => {
  const { answer } = imported(MOOD);
  expect(answer({ low: 'often', risk: 'never' }).alerts).toEqual([]);
  expect(answer({ risk: 'sometimes' }).alerts).toMatchObject([
    { linkId: 'risk', answer: 'sometimes' },
  ]);
  const worded = of({ linkId: 'a', type: 'boolean', text: 'Any thought of harming yourself?' });
  expect([true, false].map((a) => worded.answer({ a }).alerts.length)).toEqual([1, 0]);
});

it.each(['Any thought of ending your life?', 'Would others be better off if you were dead?'])(
  'alerts on yes to “%s”',
  (text) => {
    expect(of({ linkId: 'a', type: 'boolean', text }).answer({ a: true }).alerts).toHaveLength(1);
  },
);

it('says that a self-harm question cannot alert while its answers are elsewhere', () => {
  const asked = { linkId: '/44260-8', text: 'Risk', type: 'choice', answerValueSet: 'urn:set' };
  expect(readQuestionnaire(aQuestionnaire([asked]))).toMatchObject({
    notCarriedOver: [{}, { reason: expect.stringContaining('self-harm') }],
  });
});

it('keeps the signs in words that are given as markup', () => {
  const valueString = '<p>Is it <3 or >5 &amp; &lt;9?</p>';
  const _text = { extension: [{ url: `${EXTENSION}/rendering-xhtml`, valueString }] };
  expect(of({ linkId: 'a', type: 'boolean', _text }).form.items[0].text).toBe(
    'Is it <3 or >5 & <9?',
  );
});

it('turns help into a hint, and lists what it cannot carry over', () => {
  const control = {
    url: `${EXTENSION}/questionnaire-itemControl`,
    valueCodeableConcept: { coding: [{ code: 'help' }] },
  };
  const { form, lost } = of(
    {
      linkId: 'a',
      text: 'A',
      type: 'string',
      item: [{ linkId: 'h', type: 'display', text: 'Briefly', extension: [control] }],
    },
    { linkId: 'who', text: 'Who', type: 'reference' },
    {
      linkId: 'zip',
      text: 'ZIP',
      type: 'string',
      extension: [{ url: `${EXTENSION}/regex`, valueString: '\\d+' }],
    },
  );
  expect(form.items[0]).toMatchObject({ linkId: 'a', help: 'Briefly' });
  expect(lost).toEqual(['who', 'zip']);
});

it('refuses two questions with one linkId', () => {
  const twice = aQuestionnaire([aChoice('a', OFTEN), aChoice('a', OFTEN)]);
  expect(readQuestionnaire(twice)).toEqual({ refusal: expect.stringContaining('“a”') });
});
