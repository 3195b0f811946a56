import type { ReactNode } from 'react';
import { useController, type Control, type FieldValues, type Path } from 'react-hook-form';
import * as z from 'zod/mini';
import type { AwaitedTest } from '@core/care/awaited/contract';
import { covers, isKnownTest, searchTests } from '@core/care/awaited/test-names';
import { distinctTests, withTyped } from '@core/care/orders/choose-tests';
import type { SavedPanel } from '@core/care/orders/contract';
import { atMost, LINE_LENGTH } from '@core/rules/text';
import { countOf } from '@core/time/format';
import { CompletingField } from '@/components/form/completing-field';
import { Chips } from '@/components/ui/chips';

const MOST_OFFERED = 8;

/** What is being typed. It counts as a test on saving, even if nobody pressed Enter. */
export const typedTest = z.string().check(atMost(LINE_LENGTH));

export const hasATest = z.refine<{ tests: string[]; test: string }>(
  ({ tests, test }) => tests.length > 0 || test.trim() !== '',
  { path: ['test'], message: 'Add at least one test' },
);

interface TestsFieldProps<Values extends FieldValues> {
  control: Control<Values>;
  /** Of the typed text. */
  name: Path<Values>;
  tests: string[];
  onChange: (tests: string[]) => void;
  panels?: SavedPanel[];
  awaited?: AwaitedTest[];
}

export function TestsField<Values extends FieldValues>(props: TestsFieldProps<Values>): ReactNode {
  const { control, name, tests, onChange, panels = [], awaited = [] } = props;
  const { field } = useController({ control, name });
  const typed = String(field.value).trim();
  const completions = [
    ...panels
      .filter((panel) => panel.name.toLowerCase().includes(typed.toLowerCase()))
      .map((panel) => ({
        text: panel.name,
        detail: `Saved panel, ${countOf(panel.tests.length, 'test')}`,
        tests: panel.tests,
      })),
    ...searchTests(typed)
      .slice(0, MOST_OFFERED)
      .map((text) => ({ text, tests: [text] })),
  ];

  function take(next: string[]): void {
    onChange(next);
    field.onChange('');
  }

  function noteOn(test: string): string | undefined {
    if (awaited.some((each) => each.orderId && covers(each.name, test))) return 'already on order';
    return isKnownTest(test) ? undefined : 'as typed';
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <CompletingField
        control={control}
        name={name}
        label="Tests"
        placeholder={panels.length > 0 ? 'A test or a saved panel' : 'A test'}
        completions={completions}
        onChoose={(chosen) => take(distinctTests([...tests, ...chosen.tests]))}
        onEnter={(text) => take(withTyped(tests, text, panels))}
      />
      <Chips
        label="Chosen tests"
        items={tests.map((text) => ({ text, note: noteOn(text) }))}
        onRemove={(place) => onChange(tests.toSpliced(place, 1))}
      />
      {!tests.every(isKnownTest) && (
        <p className="text-xs text-muted">
          A test “as typed” closes only with a result of that very name, or by hand.
        </p>
      )}
    </div>
  );
}
