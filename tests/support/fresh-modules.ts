import { vi } from 'vitest';

// Test files share a process, so that the packages load once. The project's own modules, and with
// them each file's database and clock, start anew.
vi.resetModules();
vi.useRealTimers();
