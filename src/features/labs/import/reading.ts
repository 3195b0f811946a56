import type { Preview, ReadChoices } from '@core/imports/preview';

/** What the worker is asked. */
export interface ReadRequest {
  file: File;
  choices: ReadChoices;
}

/** What it answers. */
export type Reading = { preview: Preview } | { problem: string };
