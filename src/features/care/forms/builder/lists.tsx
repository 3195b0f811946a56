import type { ReactNode } from 'react';
import {
  branchOf,
  FORM_LIMITS,
  isQuestion,
  OPERATORS,
  type Band,
  type Condition,
  type Item,
  type Option,
} from '@core/care/forms/definition';
import { newOption } from '@core/care/forms/edit-items';
import { codesOf } from '@core/rules/choice';
import { Amount, Pick, Rows, Tick, Words } from './controls';

export interface Editing {
  item: Item;
  items: Item[];
  change: (change: Partial<Item>) => void;
}

export function OptionRows({
  options = [],
  onChange,
}: {
  options?: Option[];
  onChange: (options: Option[]) => void;
}): ReactNode {
  const isUneven = new Set(options.map(({ weight }) => weight === undefined)).size > 1;
  return (
    <Rows
      title="Answers"
      hint={
        isUneven
          ? 'Choosing an answer that has no points leaves the form without a score.'
          : 'Give points to make the question count toward the score.'
      }
      noun="Answer"
      rows={options}
      fresh={options.length < FORM_LIMITS.options ? (): Option => newOption(options) : null}
      onChange={onChange}
    >
      {({ label, weight, alerts }, change, name) => (
        <>
          <Words
            isLong
            isLabelHidden
            label={name}
            value={label}
            onChange={(next) => change({ label: next })}
            className="grow basis-44"
          />
          <Amount
            isLabelHidden
            label={`Points: ${name}`}
            value={weight}
            onChange={(next) => change({ weight: next })}
          />
          <Tick
            label="Alerts"
            about={name}
            value={alerts}
            onChange={(next) => change({ alerts: next || undefined })}
          />
        </>
      )}
    </Rows>
  );
}

export function BandRows({
  bands = [],
  onChange,
}: {
  bands?: Band[];
  onChange: (bands: Band[]) => void;
}): ReactNode {
  const fresh = (): Band => ({
    name: '',
    from: Math.max(-1, ...bands.map(({ from }) => from)) + 1,
  });
  return (
    <Rows
      title="Bands"
      hint="Each names the scores from its own up to the next band."
      noun="Band"
      rows={bands}
      fresh={bands.length < 20 ? fresh : null}
      onChange={onChange}
    >
      {({ name: words, from }, change, name) => (
        <>
          <Words
            isLabelHidden
            label={name}
            value={words}
            onChange={(next) => change({ name: next })}
            className="grow basis-32"
          />
          <span aria-hidden>from</span>
          <Amount
            isNeeded
            isLabelHidden
            label={`Lowest score: ${name}`}
            value={from}
            onChange={(next) => change({ from: next })}
          />
        </>
      )}
    </Rows>
  );
}

const NUMERIC = ['number', 'scale', 'score'];

function conditionOn({ linkId, type, options }: Item, operator?: Condition['operator']): Condition {
  if (operator === 'exists' || type === 'file' || type === 'signature')
    return { linkId, operator: 'exists', value: true };
  if (NUMERIC.includes(type)) return { linkId, operator: operator ?? '>=', value: 1 };
  return {
    linkId,
    operator: operator ?? '=',
    value: type === 'yes-no' ? true : (options?.[0]?.code ?? ''),
  };
}

function ComparedWith({
  on,
  label,
  value,
  onChange,
}: {
  on: Item;
  label: string;
  value: Condition['value'];
  onChange: (value: Condition['value']) => void;
}): ReactNode {
  const shared = { label, isLabelHidden: true, className: 'grow basis-28' };
  if (typeof value === 'boolean')
    return (
      <Pick
        {...shared}
        options={{ true: 'Yes', false: 'No' }}
        value={String(value)}
        onChange={(next) => onChange(next === 'true')}
      />
    );
  if (on.options)
    return (
      <Pick
        {...shared}
        options={on.options.map((each): [string, string] => [each.code, each.label])}
        value={String(value)}
        onChange={onChange}
      />
    );
  if (typeof value === 'number')
    return <Amount {...shared} isNeeded value={value} onChange={(next) => onChange(next ?? 0)} />;
  return (
    <Words
      {...shared}
      label={on.type === 'date' ? `${label}, as YYYY-MM-DD` : label}
      value={value}
      onChange={onChange}
    />
  );
}

export function ConditionRows({ item, items, change }: Editing): ReactNode {
  const own = branchOf(items, item.linkId);
  const others = items.filter(
    (each) => (isQuestion(each) || each.type === 'score') && !each.isHidden && !own.includes(each),
  );
  const nearest = others.findLast((each) => items.indexOf(each) < items.indexOf(item)) ?? others[0];
  const { showWhen = [] } = item;
  if (!nearest) return null;
  return (
    <div className="space-y-2">
      <Rows
        title="Show it only when"
        noun="Condition"
        rows={showWhen}
        fresh={showWhen.length < 50 ? (): Condition => conditionOn(nearest) : null}
        onChange={(next) => change({ showWhen: next })}
      >
        {({ linkId, operator, value }, set, name) => {
          const on = items.find((each) => each.linkId === linkId) ?? nearest;
          function compareBy(text: string): void {
            const next = codesOf(OPERATORS).find((each) => each === text);
            set(
              next === 'exists' || operator === 'exists'
                ? conditionOn(on, next)
                : { operator: next },
            );
          }
          return (
            <>
              <Pick
                isLabelHidden
                label={`Question: ${name}`}
                options={others.map((each): [string, string] => [
                  each.linkId,
                  each.text.slice(0, 80),
                ])}
                value={linkId}
                onChange={(next) =>
                  set(conditionOn(others.find((each) => each.linkId === next) ?? on))
                }
                className="grow basis-48"
              />
              <Pick
                isLabelHidden
                label={`Comparison: ${name}`}
                options={OPERATORS}
                value={operator}
                onChange={compareBy}
                className="basis-32"
              />
              <ComparedWith
                on={on}
                label={`Answer: ${name}`}
                value={value}
                onChange={(next) => set({ value: next })}
              />
            </>
          );
        }}
      </Rows>
      {showWhen.length > 1 && (
        <Tick
          label="One of these is enough"
          value={item.showsOnAny}
          onChange={(showsOnAny) => change({ showsOnAny })}
        />
      )}
    </div>
  );
}
