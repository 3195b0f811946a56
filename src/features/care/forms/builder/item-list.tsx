import { ArrowDown, ArrowUp, ChevronDown, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  childrenOf,
  FORM_LIMITS,
  hasPoints,
  ITEM_TYPES,
  type Item,
  type ItemType,
} from '@core/care/forms/definition';
import { addItems, changeItem, moveItem, newItem, removeItem } from '@core/care/forms/edit-items';
import type { Flaw } from '@core/care/forms/flaws';
import { codesOf } from '@core/rules/choice';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { ItemFields } from './item-fields';

/** The other types come only by import. */
const ADDED = codesOf(ITEM_TYPES).filter((type) => type !== 'time' && type !== 'date-time');

interface ItemListProps {
  items: Item[];
  flaws: Flaw[];
  onChange: (items: Item[]) => void;
}

interface RowProps extends ItemListProps {
  item: Item;
  openId: string | null;
  onOpen: (linkId: string | null) => void;
}

function describe(item: Item): string {
  return [
    item.type === 'score' && !item.sums ? 'Total' : ITEM_TYPES[item.type],
    item.isHidden && 'never asked',
    item.isRequired && 'required',
    hasPoints(item) && 'scored',
    item.showWhen?.length && 'depends on an answer',
    (item.alertsFrom !== undefined || item.options?.some(({ alerts }) => alerts)) && 'alerts',
  ]
    .filter(Boolean)
    .join(', ');
}

function Panel({ item, items, onChange }: RowProps): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.querySelector('textarea')?.focus(), []);
  const question = {
    title: 'Remove this from the form?',
    description:
      'Whatever stands under it goes too, and other questions stop depending on it. Earlier answers are kept.',
    confirmLabel: 'Remove',
    destructive: true,
    onConfirm: async () => onChange(removeItem(items, item.linkId)),
  };
  return (
    <div ref={panel} className="grid grid-cols-1 gap-4 border-t bg-canvas/60 p-4 sm:px-6">
      <ItemFields
        item={item}
        items={items}
        setItems={onChange}
        change={(change) => onChange(changeItem(items, item.linkId, change))}
      />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <ConfirmButton size="small" question={question}>
          Remove
        </ConfirmButton>
        <span className="text-xs wrap-anywhere text-muted">linkId: {item.linkId}</span>
      </div>
    </div>
  );
}

function Branch({
  parent,
  family,
  ...shared
}: Omit<RowProps, 'item'> & { parent?: string; family: ReturnType<typeof childrenOf> }): ReactNode {
  const { items, flaws, openId, onOpen, onChange } = shared;
  const siblings = family.get(parent) ?? [];
  if (siblings.length === 0) return null;
  return (
    <ol className={parent ? 'ml-3 divide-y border-t border-l sm:ml-6' : 'divide-y'}>
      {siblings.map((item) => {
        const { linkId, text } = item;
        const [isOpen, name] = [linkId === openId, text || 'No words yet'];
        const Chevron = isOpen ? ChevronDown : ChevronRight;
        const own = flaws.filter((flaw) => flaw.linkId === linkId);
        return (
          <li key={linkId}>
            <div className="flex items-center pr-1 sm:pr-3">
              <button
                type="button"
                aria-expanded={isOpen}
                onClick={() => onOpen(isOpen ? null : linkId)}
                className="flex min-w-0 grow items-center gap-2 py-2 pl-3 text-left -outline-offset-2 sm:pl-5"
              >
                <Chevron size={16} className="shrink-0 text-muted" aria-hidden />
                <span className="grid min-w-0 grow">
                  <span className="line-clamp-2 wrap-anywhere">{name}</span>
                  <span className="text-xs text-muted">{describe(item)}</span>
                  {own.length > 0 && (
                    <span className="font-medium text-danger">
                      {own.map(({ message }) => message).join('. ')}
                    </span>
                  )}
                </span>
                {own.length > 0 && <Badge tone="danger">Fix</Badge>}
              </button>
              {([-1, 1] as const).map((step) => (
                <Button
                  key={step}
                  variant="quiet"
                  size="icon"
                  aria-label={`Move ${step < 0 ? 'up' : 'down'}: ${name.slice(0, 60)}`}
                  disabled={!siblings[siblings.indexOf(item) + step]}
                  onClick={() => onChange(moveItem(items, item, step))}
                >
                  {step < 0 ? (
                    <ArrowUp size={16} aria-hidden />
                  ) : (
                    <ArrowDown size={16} aria-hidden />
                  )}
                </Button>
              ))}
            </div>
            {isOpen && <Panel {...shared} item={item} />}
            {!(isOpen && item.type === 'grid') && (
              <Branch {...shared} parent={linkId} family={family} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function ItemList(props: ItemListProps): ReactNode {
  const { items, onChange } = props;
  const [openId, setOpenId] = useState<string | null>(null);
  function add(type: ItemType): void {
    const last = items.findLast(({ parent }) => parent === undefined);
    const standsAlone = ['heading', 'signature', 'score'].includes(type);
    const added = newItem(type, last?.type === 'heading' && !standsAlone ? last.linkId : undefined);
    const firstRow =
      type === 'grid' ? [{ ...newItem('choice', added.linkId), isRequired: true }] : [];
    onChange(addItems(items, added, ...firstRow));
    setOpenId(added.linkId);
  }
  return (
    <Card
      flush
      title="Questions"
      description={
        items.length === 0 && 'Add the first below. A form with a signature is a consent.'
      }
    >
      <Branch {...props} family={childrenOf(items)} openId={openId} onOpen={setOpenId} />
      {items.length < FORM_LIMITS.items - 1 && (
        <fieldset
          aria-label="Add to the form"
          className="flex flex-wrap gap-2 p-4 not-first:border-t sm:px-6"
        >
          {ADDED.map((type) => (
            <Button key={type} variant="secondary" size="small" onClick={() => add(type)}>
              <span aria-hidden>+</span> {ITEM_TYPES[type]}
            </Button>
          ))}
        </fieldset>
      )}
    </Card>
  );
}
