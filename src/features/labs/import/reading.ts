import type { Preview } from '@core/imports/preview';

/** What the worker answers. */
export type Reading = { preview: Preview } | { problem: string };
