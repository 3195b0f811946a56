const MEGABYTE = 1024 * 1024;
export const GIGABYTE = 1024 * MEGABYTE;

/** Past one of these, input is refused whole, with a message that names the limit. */
export const LIMITS = {
  jsonBytes: MEGABYTE,
  jsonDepth: 32,
  bulkBytes: 5 * MEGABYTE,
  bulkRows: 5000,
  intervals: 10_000,
  freeTextCharacters: 20_000,
  labFileBytes: 50 * MEGABYTE,
  labFileRows: 500_000,
  workbookBytes: 200 * MEGABYTE,
  portalDownloadBytes: 500 * MEGABYTE,
  geneticsFileBytes: 200 * MEGABYTE,
  documentBytes: 50 * MEGABYTE,
  importBytes: 50 * GIGABYTE,
  importPartBytes: 8 * MEGABYTE,
  importWorkbookBytes: 10 * MEGABYTE,
  importRows: 500_000,
  unstartedImportDays: 14,
  wearableBytes: 8 * 1024 * MEGABYTE,
  wearableJsonBytes: 200 * MEGABYTE,
  wearableReadings: 30_000_000,
  pictureBytes: 5 * MEGABYTE,
  defaultPageSize: 20,
  maxPageSize: 100,
  branches: 100,
  templates: 100,
  savedPanels: 100,
  openTrials: 50,
  attachmentBytes: 20 * MEGABYTE,
  patientStorageBytes: 10 * GIGABYTE,
  practiceStorageBytes: 1000 * GIGABYTE,
  unusedFileDays: 30,
  formDrafts: 200,
  formDraftDays: 30,
  idempotencyHours: 24,
  failedAttempts: 10,
  failedAttemptMinutes: 15,
  requestsPerMinute: 1200,
} as const;

export function formatSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / MEGABYTE).toFixed(1)} MB`;
}

export function gigabytes(bytes: number): string {
  return `${(bytes / GIGABYTE).toLocaleString('en-US')} GB`;
}

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}
