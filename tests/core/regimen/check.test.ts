import { describe, expect, it } from 'vitest';
import { NEW_ALLERGY } from '@core/record/allergies/allergy';
import { intakeEntriesOf, statusOf } from '@core/record/allergies/together';
import { checkRegimen } from '@core/record/regimen/check';

function known(text: string | null, rows: object[] = []) {
  return {
    rows: rows.map((row) => ({ ...NEW_ALLERGY, fromIntake: null, ...row })),
    intake: text ? { status: 'listed', text } : { status: 'none-known' },
  };
}

function check(names: string[], { allergies = known(null), takes = [], ownRules = [] } = {}) {
  return checkRegimen(names, {
    allergies,
    medications: { names: takes, isWithheld: false },
    ownRules,
  });
}

const PROBES = [
  'Amoxicillin 500 mg',
  'Bactrim DS',
  'Advil',
  'Codeine',
  'Ferrous sulfate',
  'Azithromycin',
  'EpiPen',
];
const [AMOXICILLIN, BACTRIM, ADVIL, CODEINE, , AZITHROMYCIN] = PROBES;

function read(text: string) {
  const { findings, unchecked } = check(PROBES, { allergies: known(text) });
  return {
    stops: findings.filter(({ kind }) => kind === 'allergy').map(({ name }) => name),
    unchecked,
  };
}

describe('the intake’s free text', () => {
  it.each([
    ['Penicillin', [AMOXICILLIN]],
    ['PCN', [AMOXICILLIN]],
    ['penicilins', [AMOXICILLIN]],
    ['Augmentin - rash', [AMOXICILLIN]],
    ["NSAID's", [ADVIL]],
    ['SULPHA', [BACTRIM]],
    ['sulfa antibiotics', [BACTRIM]],
    ['sulfa-based antibiotics', [BACTRIM]],
    ['Sulfur', [BACTRIM]],
    ['sulphur', [BACTRIM]],
    ['aspirin: wheezing, hives', [ADVIL]],
    ['Penicillin (hives, swelling), adhesive tape (rash)', [AMOXICILLIN]],
    [
      'pcn/sulfa; morphine\nPeanuts (anaphylaxis, carries an EpiPen)',
      [AMOXICILLIN, BACTRIM, CODEINE],
    ],
    ['I am allergic to penicillin and codeine. Ibuprofen is fine.', [AMOXICILLIN, CODEINE]],
    ['Hives and swelling from amoxicillin as a child', [AMOXICILLIN]],
    ['All antibiotics', [AMOXICILLIN, BACTRIM, AZITHROMYCIN]],
    ['No known drug allergies', []],
    ['NKDA', []],
    ['n/a', []],
    ['Not allergic to penicillin', []],
    ["I'm not allergic to penicillin, sulfa or codeine", []],
    ['Not allergic to penicillin but allergic to sulfa', [BACTRIM]],
    ['Not allergic to penicillin and allergic to sulfa', [BACTRIM]],
    ['Not allergic to latex, penicillin gives me hives', [AMOXICILLIN]],
    ['Sulfa, not allergic to penicillin', [BACTRIM]],
    ['Not allergic to penicillin?', [AMOXICILLIN]],
    ['No known drug allergies except penicillin', [AMOXICILLIN]],
    ['No allergies other than codeine', [CODEINE]],
    ['Not allergic to sulfa antibiotics', []],
    ['Not allergic to penicillin - sulfa', [BACTRIM]],
    ['Penicillin, codeine or Advil is fine', [AMOXICILLIN]],
    ['No. Penicillin allergy', [AMOXICILLIN]],
    ['No - penicillin allergy', [AMOXICILLIN]],
    ['Tylenol No. 3', [CODEINE]],
    ['No penicillin', [AMOXICILLIN]],
    ["Can't take NSAIDs", [ADVIL]],
    ['Cannot tolerate codeine', [CODEINE]],
    ['Penicillin (tolerates azithromycin)', [AMOXICILLIN]],
  ])('is understood: %j', (text, stops) => {
    expect(read(text)).toEqual({ stops, unchecked: [] });
  });

  it.each([
    ['the pink stuff', [], 'the pink stuff'],
    ['Penicillin, zorbex', [AMOXICILLIN], 'zorbex'],
    ['Penicillin (and zorbex)', [AMOXICILLIN], 'Penicillin (and zorbex)'],
    ['Penicillamine', [], 'Penicillamine'],
    ['Sulfates', [], 'Sulfates'],
    ['Unknown', [], 'Unknown'],
    ['Hives', [], 'Hives'],
  ])('is listed as unchecked: %j', (text, stops, unchecked) => {
    expect(read(text)).toEqual({ stops, unchecked: [`Allergy: ${unchecked}`] });
  });

  it('stops a name that the list lacks, if the allergy has that same name', () => {
    const { findings } = check(['Zorbex 10 mg', 'Zorbexin'], { allergies: known('zorbex (rash)') });
    expect(findings).toMatchObject([{ kind: 'allergy', name: 'Zorbex 10 mg' }]);
  });

  it.each([
    ['Antibiotics including penicillin', 'Cipro', 1],
    ['Muscle relaxants such as Flexeril', 'Tizanidine', 1],
    ['Antihistamines (Benadryl)', 'Hydroxyzine', 1],
    ['Sulfa antibiotics upset my digestion', 'Cipro', 0],
    ['Corticosteroids', 'Kenalog', 1],
    ['Prednisone', 'Budesonide', 1],
    ['Flonase', 'Prednisone', 1],
    ['Salicylates', 'Pepto-Bismol', 1],
    ['NSAIDs', 'Mesalamine', 1],
    ['Pepto-Bismol', 'Aspirin', 1],
    ['Mesalamine', 'Sulfasalazine', 1],
    ['Azathioprine', 'Mercaptopurine', 1],
    ['Mercaptopurine', 'Imuran', 1],
    ['Carbamazepine', 'Amitriptyline', 1],
    ['Amitriptyline', 'Carbamazepine', 1],
    ['Dapsone gives me anemia', 'Dapsone 100 mg', 1],
    ['Penicillin/Abacavir', 'Abacavir', 1],
    ['Penicillin/Abacavir', 'Abacavir/lamivudine', 1],
    ['penicillin abacavir', 'Abacavir', 1],
    ["Children's Advil", "Children's Tylenol", 0],
    ['Dapsone gives me anemia', 'Tylenol', 0],
  ])('holds %j against %s: %i', (text, name, count) => {
    for (const allergies of [known(text), known(null, [{ substance: text }])])
      expect(check([name], { allergies }).findings).toHaveLength(count);
  });

  it('warns of a relative outside the class, with the label that does', () => {
    expect(check(['Keflex'], { allergies: known('Penicillin') }).findings).toMatchObject([
      { kind: 'allergy', source: 'FDA label: Keflex' },
    ]);
  });
});

describe('rows beside the text', () => {
  const textOf = (...given: Parameters<typeof known>) => statusOf(known(...given)).text;

  it('tell of each allergy once, and lose no reaction', () => {
    const rows = [
      { substance: 'PCN', reaction: 'rash' },
      { substance: 'Penicillin', reaction: 'hives', severity: 'severe' },
    ];
    const text = 'Penicillin (anaphylaxis), latex\nEgg,  milk';
    expect(textOf(text, rows)).toBe(
      'Penicillin (hives, rash, anaphylaxis, severe)\nlatex\nEgg,  milk',
    );
    expect(check(['Amoxil'], { allergies: known(text, rows) }).findings).toHaveLength(1);
  });

  it('beat "none known", also in words', () => {
    expect(textOf(null, [{ substance: 'Latex' }])).toBe('Latex');
    expect(textOf('NKDA', [{ substance: 'Codeine' }])).toBe('Codeine');
  });

  it('resolve an entry only if made from it, and only their own substance', () => {
    const resolved = { substance: 'Penicillin', status: 'resolved' };
    const stops = (text: string, fromIntake: string | null) =>
      check(['Amoxil', 'Bactrim'], { allergies: known(text, [{ ...resolved, fromIntake }]) })
        .findings.length;
    expect(stops('Penicillin', 'Penicillin')).toBe(0);
    expect(stops('Penicillin', null)).toBe(1);
    expect(stops('Penicillin: anaphylaxis', 'Penicillin')).toBe(1);
    expect(stops('Penicillin/sulfa', 'Penicillin/sulfa')).toBe(2);
  });

  it.each([
    'Penicillin/dapsone',
    'Penicillin (also dapsone)',
    'Abacavir/dapsone',
    'Penicillin (dapsone)',
    'Penicillin (rash, dapsone)',
    'Penicillin: rash with dapsone',
    'Penicillin - dapsone',
  ])('leave %j open until they cover its unlisted allergen', (text) => {
    const first = { substance: text.split(/\W/)[0], fromIntake: text };
    const allergies = known(text, [first]);
    expect(statusOf(allergies).text).toContain('dapsone');
    expect(intakeEntriesOf(allergies)).toMatchObject([{ text }]);
    const { findings, unchecked } = check(['Dapsone'], { allergies });
    expect(findings).toHaveLength(1);
    expect(unchecked).toContain(`Allergy: ${text}`);
    expect(intakeEntriesOf(known(text, [first, { ...first, substance: 'Dapsone' }]))).toEqual([]);
  });

  it.each(['Penicillin (also dapsone)', 'Penicillin (dapsone)', 'Penicillin (rash, dapsone)'])(
    'still stop the unlisted allergen once the draft of %j is accepted',
    (text) => {
      const allergies = known(text, [{ ...intakeEntriesOf(known(text))[0], fromIntake: text }]);
      expect(intakeEntriesOf(allergies)).toEqual([]);
      expect(allergies.rows[0]).toMatchObject({ substance: text, reaction: null });
      expect(check(['Dapsone'], { allergies }).findings).toHaveLength(1);
    },
  );

  it('list an allergen as unchecked even if someone saves it as a reaction', () => {
    const row = {
      substance: 'Penicillin',
      reaction: 'dapsone',
      fromIntake: 'Penicillin (dapsone)',
    };
    const { findings, unchecked } = check(['Dapsone'], { allergies: known(null, [row]) });
    expect(findings).toHaveLength(1);
    expect(unchecked).toContain('Allergy: Penicillin (dapsone)');
  });

  it('keep a second allergen apart from a row that was not made from its entry', () => {
    const text = 'Penicillin (dapsone)';
    expect(intakeEntriesOf(known(text, [{ substance: 'Penicillin' }]))).toMatchObject([{ text }]);
  });

  it.each([
    ['Penicillin (turned purple)', 'Penicillin', 'turned purple'],
    ['Penicillin (rash on my arms)', 'Penicillin', 'hives'],
    ['Dapsone gives me anemia', 'Dapsone', 'anemia'],
    ['the pink stuff (rash)', 'Amoxicillin', 'rash'],
  ])('take up %j as %s (%s)', (text, substance, reaction) => {
    const row = { substance, reaction, fromIntake: text, status: 'resolved' };
    expect(statusOf(known(text, [row]))).toEqual({ status: 'none-known' });
  });

  it('are drafted from each entry that is not a denial', () => {
    const text = 'I am allergic to penicillin (hives), sulfa: rash, itching. Not allergic to latex';
    expect(intakeEntriesOf(known(text))).toMatchObject([
      { substance: 'Penicillin', reaction: 'hives' },
      { substance: 'Sulfa', reaction: 'rash, itching' },
    ]);
  });
});

it.each([
  ['Synthroid', 'levothyroxine', ['duplicate']],
  ['Percocet', 'Tylenol', ['duplicate']],
  ['Aleve', 'Advil', ['duplicate']],
  ['Zorbex 5 mg', 'zorbex', ['duplicate']],
  ['oxycodone', 'hydrocodone', ['duplicate']],
  ['spironolactone', 'amiloride', ['duplicate']],
  ['phenelzine', 'selegiline', ['interaction', 'duplicate']],
  ['rasagiline', 'Sinemet', []],
  ['warfarin', 'ibuprofen', ['interaction']],
  ['phenelzine', 'linezolid', ['interaction']],
  ['phenelzine', 'buspirone', ['interaction']],
  ['phenelzine', 'tryptophan', ['interaction']],
  ['phenelzine', 'atomoxetine', ['interaction']],
  ['phenelzine', 'carbamazepine', ['interaction']],
  ['phenelzine', 'Sinemet', ['interaction']],
  ['phenelzine', 'morphine', ['interaction']],
  ['selegiline', 'tapentadol', ['interaction']],
  ['tramadol', 'linezolid', ['interaction']],
  ['Paxlovid', 'triazolam', ['interaction']],
  ['Paxlovid', 'alprazolam', ['interaction']],
  ['Paxlovid', 'warfarin', ['interaction']],
  ['losartan', 'Bactrim', ['interaction']],
  ['warfarin', 'phenytoin', ['interaction']],
  ['ticagrelor', 'naproxen', ['interaction']],
  ['prasugrel', 'ibuprofen', ['interaction']],
  ['diltiazem', 'verapamil', ['interaction']],
  ['levonorgestrel', 'rifampin', ['interaction']],
  ['Slynd', 'carbamazepine', ['interaction']],
  ['sertraline', "St John's wort", ['interaction']],
  ['Levothyroxine', 'Iron bisglycinate', ['spacing']],
  ['Levothyroxine', 'Calcium citrate', ['spacing']],
  ['Levothyroxine', 'Atorvastatin calcium', []],
  ['Spironolactone', 'Penicillin V potassium', []],
])('finds for %s with %s, either way round: %j', (one, other, kinds) => {
  const found = [
    check([one, other]),
    check([one], { takes: [other] }),
    check([other], { takes: [one] }),
    check([], { takes: [one, other] }),
  ];
  for (const { findings } of found) expect(findings.map(({ kind }) => kind)).toEqual(kinds);
});

it('leaves out what the current medications do to each other, but not those that it does not know', () => {
  expect(check(['Vitamin C'], { takes: ['Warfarin', 'Advil', 'Zorbex'] })).toEqual({
    findings: [],
    unchecked: ['Zorbex'],
  });
});

it('applies a practice’s rule to a whole class, and to an unlisted name word for word', () => {
  const ownRules = [
    {
      kind: 'interaction',
      first: 'Penicillins',
      second: 'Dragon root',
      text: 'Avoid.',
      source: null,
    },
  ];
  expect(check(['Augmentin', 'Organic dragon root', 'Snapdragon root'], { ownRules })).toEqual({
    findings: [
      {
        kind: 'interaction',
        name: 'Organic dragon root',
        text: 'Organic dragon root with Augmentin: Avoid.',
        source: 'Your practice’s rule',
      },
    ],
    unchecked: ['Organic dragon root', 'Snapdragon root'],
  });
});
