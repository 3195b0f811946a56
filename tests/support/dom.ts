import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

// Generous, because the first visit to a screen also compiles it.
configure({ asyncUtilTimeout: 30_000 });
afterEach(cleanup);

// What jsdom leaves out.
vi.stubGlobal('scrollTo', () => undefined);
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    unobserve() {}
    disconnect() {}
  },
);
Element.prototype.setPointerCapture = () => undefined;
