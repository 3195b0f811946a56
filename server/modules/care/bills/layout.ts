// The pieces that all four papers are made of.
import { formatAmount, type Currency } from '@core/money/currency';
import { fact, type Block, type Sheet, type Style } from '@server/services/pdf/sheet';
import type { Parties } from './parties';

type Column = [heading: string, share: number, isAtRight?: boolean];

/** A label and its value. One with no value is left out. */
type Fact = [label: string, value: string | null | false];

export function table(columns: Column[], rows: string[][]): Block[] {
  const row = (texts: string[], style: Style): Block => ({
    kind: 'row',
    cells: columns.map(([, share, isAtRight = false], at) => ({
      text: texts[at] ?? '',
      style,
      share,
      isAtRight,
    })),
  });
  return [
    row(
      columns.map(([heading]) => heading),
      'label',
    ),
    { kind: 'rule' },
    ...rows.map((texts) => row(texts, 'body')),
    { kind: 'rule' },
  ];
}

/** At the right, under a table. The last is the one that matters. */
export function totals(
  currency: Currency,
  rows: ([label: string, amount: number] | false)[],
): Block[] {
  const shown = rows.filter((row) => row !== false);
  return shown.map(([label, amount], at) => {
    const style = at === shown.length - 1 ? 'strong' : 'body';
    return {
      kind: 'row',
      cells: [
        { text: label, style, share: 0.78, isAtRight: true },
        { text: formatAmount(amount, currency), style, share: 0.22, isAtRight: true },
      ],
    };
  });
}

interface Paper {
  title: string;
  parties: Parties;
  facts: Fact[];
  body: Block[];
  /** Paragraphs at the end. */
  notes: (string | null | false)[];
  now: Date;
}

export function toSheet({
  title,
  parties: { practice, patient },
  facts,
  body,
  notes,
  now,
}: Paper): Sheet {
  const halves = (from: string, to: string, style: Style): Block => ({
    kind: 'row',
    cells: [from, to].map((text) => ({ text, style, share: 0.5, isAtRight: false })),
  });
  return {
    title,
    footer: `${title} · ${patient.name}`,
    createdAt: now,
    blocks: [
      { kind: 'text', text: title, style: 'title' },
      halves('From', 'Patient', 'label'),
      halves(practice.name, patient.name, 'strong'),
      halves(`${practice.address}\n${practice.phone}`, patient.address ?? '', 'body'),
      { kind: 'rule' },
      ...facts.flatMap(([label, text]) => (text ? fact(label, text) : [])),
      { kind: 'text', text: '' },
      ...body,
      { kind: 'text', text: '' },
      ...notes.flatMap((text): Block[] => (text ? [{ kind: 'text', text }] : [])),
    ],
  };
}
