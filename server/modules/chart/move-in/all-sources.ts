import type { SourceKey } from '@core/chart/move-in/sources';
import { documentsSource } from './documents-source';
import type { Source } from './source';

export const ALL_SOURCES: Record<SourceKey, Source> = {
  documents: documentsSource,
};
