import { branchOf, childrenOf, type Item, type ItemType, type Option } from './definition';

// The builder's changes to a form's items. Each keeps parents before their children.

function inOrder(items: Item[]): Item[] {
  const children = childrenOf(items);
  const under = (parent?: string): Item[] =>
    (children.get(parent) ?? []).flatMap((item) => [item, ...under(item.linkId)]);
  return under();
}

/** Random, so that a new question never takes the id that a deleted one had in an earlier version. */
function newLinkId(): string {
  return `q-${Math.random().toString(36).slice(2, 9)}`;
}

export function newOption(options: Option[]): Option {
  let number = options.length + 1;
  while (options.some(({ code }) => code === String(number))) number += 1;
  return { code: String(number), label: '' };
}

export function newItem(type: ItemType, parent?: string): Item {
  const starts: Partial<Record<ItemType, Partial<Item>>> = {
    choice: { options: ['1', '2'].map((code) => ({ code, label: '' })) },
    scale: { min: 0, max: 10 },
    score: { sums: [] },
    signature: { text: 'I have read this, and I agree' },
  };
  return { linkId: newLinkId(), parent, type, text: '', ...starts[type] };
}

export function addItems(items: Item[], ...added: Item[]): Item[] {
  return inOrder([...items, ...added]);
}

/** A change of parent takes along all that is under the item. */
export function changeItem(items: Item[], linkId: string, change: Partial<Item>): Item[] {
  return inOrder(items.map((item) => (item.linkId === linkId ? { ...item, ...change } : item)));
}

/** Among those with the same parent. */
export function moveItem(items: Item[], item: Item, step: 1 | -1): Item[] {
  const siblings = items.filter(({ parent }) => parent === item.parent);
  const other = siblings[siblings.indexOf(item) + step];
  if (!other) return items;
  return inOrder(items.map((each) => (each === item ? other : each === other ? item : each)));
}

/** With all that is under it, and every condition and sum that named any of them. */
export function removeItem(items: Item[], linkId: string): Item[] {
  const gone = new Set(branchOf(items, linkId).map((item) => item.linkId));
  return items
    .filter((item) => !gone.has(item.linkId))
    .map((item) => ({
      ...item,
      showWhen: item.showWhen?.filter((condition) => !gone.has(condition.linkId)),
      sums: item.sums?.filter((each) => !gone.has(each)),
    }));
}
