import type { ReactNode } from 'react';
import {
  branchOf,
  hasPoints,
  isQuestion,
  type Item,
  type ItemType,
} from '@core/care/forms/definition';
import { addItems, newItem, removeItem } from '@core/care/forms/edit-items';
import { Amount, Pick, Rows, Tick, Words } from './controls';
import { BandRows, ConditionRows, OptionRows, type Editing } from './lists';

type Flag =
  | 'isRequired'
  | 'repeats'
  | 'isLong'
  | 'isOpen'
  | 'isWhole'
  | 'isScored'
  | 'isOutsideTotal'
  | 'isHidden';

const SEVERAL = { repeats: 'Takes several answers' };

const FLAGS: Partial<Record<ItemType, Partial<Record<Flag, string>>>> = {
  heading: { repeats: 'Can be filled in several times' },
  text: { isLong: 'Several lines', ...SEVERAL },
  number: { isWhole: 'Whole numbers only', isScored: 'The number counts as points', ...SEVERAL },
  date: SEVERAL,
  choice: { ...SEVERAL, isOpen: 'Takes own words too' },
  scale: { isScored: 'The number counts as points' },
  file: { repeats: 'Takes several files' },
};

const WORDS: Partial<Record<ItemType, string>> = {
  heading: 'Heading',
  note: 'Text',
  score: 'Name',
  signature: 'What the signer states',
};

const WRAPPED = 'flex flex-wrap gap-x-6 gap-y-2';

function Flags({ item, change }: Editing): ReactNode {
  const flags = Object.entries({
    ...(isQuestion(item) && item.type !== 'signature' && { isRequired: 'Required' }),
    ...FLAGS[item.type],
    ...(hasPoints(item) && { isOutsideTotal: 'Counts only in subscales' }),
    ...(item.isHidden !== undefined && { isHidden: 'Never asked' }),
  }) as [Flag, string][];
  return (
    <div className={`${WRAPPED} empty:hidden`}>
      {flags.map(([flag, label]) => (
        <Tick
          key={flag}
          label={label}
          value={item[flag]}
          onChange={(value) => change({ [flag]: value })}
        />
      ))}
      {item.type === 'yes-no' && (
        <Tick
          label="Yes alerts the clinicians"
          value={item.alertsFrom === 1}
          onChange={(alerts) => change({ alertsFrom: alerts ? 1 : undefined })}
        />
      )}
    </div>
  );
}

function Range({ item, change }: Editing): ReactNode {
  return (
    <div className={WRAPPED}>
      <Amount label="Lowest" value={item.min} onChange={(min) => change({ min })} />
      <Amount label="Highest" value={item.max} onChange={(max) => change({ max })} />
      {item.type === 'scale' ? (
        <>
          <Words
            label="Lowest means"
            value={item.minLabel}
            onChange={(minLabel) => change({ minLabel })}
            className="w-32"
          />
          <Words
            label="Highest means"
            value={item.maxLabel}
            onChange={(maxLabel) => change({ maxLabel })}
            className="w-32"
          />
        </>
      ) : (
        <Words
          label="Unit"
          value={item.unit}
          onChange={(unit) => change({ unit })}
          className="w-24"
        />
      )}
    </div>
  );
}

function Sums({ item: { sums, bands }, items, change }: Editing): ReactNode {
  if (!sums) return <p className="text-muted">This is the form’s total score.</p>;
  return (
    <>
      <fieldset>
        <legend className="font-medium">It adds up</legend>
        {!items.some(hasPoints) && <p className="text-muted">Give some questions points first.</p>}
        {items
          .filter((each) => hasPoints(each) || sums.includes(each.linkId))
          .map(({ linkId, text }) => (
            <Tick
              key={linkId}
              label={text}
              value={sums.includes(linkId)}
              onChange={(isIn) =>
                change({ sums: isIn ? [...sums, linkId] : sums.filter((each) => each !== linkId) })
              }
            />
          ))}
      </fieldset>
      <BandRows bands={bands} onChange={(next) => change({ bands: next })} />
    </>
  );
}

/** A grid's rows are choices that share their answers. Each may also be opened alone, as to reverse its points. */
function GridFields({
  item,
  items,
  setItems,
}: Editing & { setItems: (items: Item[]) => void }): ReactNode {
  const rows = items.filter(({ parent }) => parent === item.linkId);
  const options = rows[0]?.options;
  function setRows(next: Item[]): void {
    const gone = rows.filter((row) => !next.some(({ linkId }) => linkId === row.linkId));
    const others = items.filter(({ parent }) => parent !== item.linkId);
    setItems(gone[0] ? removeItem(items, gone[0].linkId) : addItems(others, ...next));
  }
  const fresh = (): Item => ({
    ...newItem('choice', item.linkId),
    ...(options && { options }),
    isRequired: true,
  });
  const areAlike = new Set(rows.map((row) => JSON.stringify(row.options))).size === 1;
  return (
    <>
      <Rows title="Rows" noun="Row" rows={rows} fresh={fresh} onChange={setRows}>
        {({ text }, change, name) => (
          <Words
            isLong
            isLabelHidden
            label={name}
            value={text}
            onChange={(next) => change({ text: next })}
            className="grow"
          />
        )}
      </Rows>
      {areAlike && (
        <OptionRows
          options={options}
          onChange={(next) => setRows(rows.map((row) => ({ ...row, options: next })))}
        />
      )}
      {!areAlike && rows.length > 0 && (
        <p className="text-muted">The rows’ answers differ, so open each row to change them.</p>
      )}
    </>
  );
}

export function ItemFields(props: Editing & { setItems: (items: Item[]) => void }): ReactNode {
  const { item, items, change } = props;
  const { type, parent } = item;
  const own = branchOf(items, item.linkId);
  const parents = items.filter(
    (each) => (each.type === 'heading' || each.linkId === parent) && !own.includes(each),
  );
  const isNumeric = type === 'number' || type === 'scale';
  return (
    <>
      <Words
        isLong
        label={WORDS[type] ?? 'Question'}
        value={item.text}
        onChange={(text) => change({ text })}
      />
      {type !== 'note' && type !== 'score' && (
        <Words
          isLong
          label="Hint, if any"
          value={item.help}
          onChange={(help) => change({ help })}
        />
      )}
      {type === 'choice' && (
        <OptionRows options={item.options} onChange={(options) => change({ options })} />
      )}
      {type === 'grid' && <GridFields {...props} />}
      {isNumeric && <Range {...props} />}
      {type === 'score' && <Sums {...props} />}
      {(isNumeric || type === 'score') && (
        <Amount
          label="Alert the clinicians from this value up"
          value={item.alertsFrom}
          onChange={(alertsFrom) => change({ alertsFrom })}
        />
      )}
      <Flags {...props} />
      {type !== 'signature' && type !== 'score' && <ConditionRows {...props} />}
      {parents.length > 0 && (
        <Pick
          label="Stands under"
          options={[
            ['', 'Nothing'],
            ...parents.map((each): [string, string] => [
              each.linkId,
              each.text.slice(0, 80) || 'A heading with no words',
            ]),
          ]}
          value={parent}
          onChange={(next) => change({ parent: next || undefined })}
        />
      )}
    </>
  );
}
