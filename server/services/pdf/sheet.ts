export type Style = 'title' | 'heading' | 'body' | 'strong' | 'label' | 'small';

interface Text {
  /** In any script. A line break starts a new paragraph. */
  text: string;
  style?: Style;
}

interface Cell extends Text {
  /** Of the page's width. Those of a row add up to 1. */
  share: number;
  isAtRight?: boolean;
}

export type Block =
  | ({ kind: 'text' } & Text)
  | { kind: 'row'; cells: Cell[] }
  | { kind: 'rule' }
  /** An SVG path in a box of this size, drawn half as wide as the page. */
  | { kind: 'drawing'; path: string; width: number; height: number };

/** A document, from top to bottom. */
export interface Sheet {
  title: string;
  /** One line at the foot of each page, beside its number. */
  footer: string;
  blocks: Block[];
  createdAt: Date;
}

/** A label and its value, side by side. */
export function fact(label: string, text: string, style?: Style): Block {
  return {
    kind: 'row',
    cells: [
      { text: label, style: 'label', share: 0.4 },
      { text, style, share: 0.6 },
    ],
  };
}
