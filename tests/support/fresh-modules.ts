import { fileURLToPath } from 'node:url';
import type { EvaluatedModules } from 'vite/module-runner';
import { vi } from 'vitest';

declare const __vitest_worker__: { evaluatedModules: EvaluatedModules };

const TESTS = fileURLToPath(new URL('..', import.meta.url));

// Test files share a process, so that the product loads once, which takes longer than most files do.
// The tests' own modules, and with them each file's database and clock, start anew.
const { evaluatedModules } = __vitest_worker__;
for (const module of evaluatedModules.idToModuleMap.values())
  if (module.file.startsWith(TESTS)) evaluatedModules.invalidateModule(module);
vi.useRealTimers();
