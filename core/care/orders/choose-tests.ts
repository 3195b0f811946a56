import { isKnownTest, isSameTest, searchTests } from '@core/care/awaited/test-names';
import type { SavedPanel } from './contract';

/** Without a second name for a test that is there already. */
export function distinctTests(tests: readonly string[]): string[] {
  return tests.filter(
    (name, place) => !tests.slice(0, place).some((earlier) => isSameTest(earlier, name)),
  );
}

/** Adds what was typed: the tests of the saved panel of that name, or else that one test. */
export function withTyped(
  tests: readonly string[],
  typed: string,
  panels: readonly SavedPanel[],
): string[] {
  const isTyped = (text: string): boolean => text.toLowerCase() === typed.trim().toLowerCase();
  const panel = panels.find((each) => isTyped(each.name));
  const name = searchTests(typed).find(isTyped) ?? typed.trim();
  return distinctTests([...tests, ...(panel?.tests ?? (name ? [name] : []))]);
}

/** A panel's name that was entered before the panels had loaded stands in the list as if it were a test. */
export function withPanelsOpened(
  tests: readonly string[],
  panels: readonly SavedPanel[],
): string[] {
  const closed = panels.filter(
    (panel) =>
      !isKnownTest(panel.name) && !panel.tests.some((test) => isSameTest(test, panel.name)),
  );
  return distinctTests(
    tests.flatMap((test) => closed.find(({ name }) => isSameTest(name, test))?.tests ?? test),
  );
}
