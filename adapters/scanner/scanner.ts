import type { Scanner } from '@core/ports/scanner';
import type { ScannerFiles } from './scanner-files';

/** Reads on this device. `onProgress` is told 0 as the programs begin to load, and then the share done. */
export function createScanner(files: ScannerFiles, onProgress?: (share: number) => void): Scanner {
  return {
    async scan(source) {
      onProgress?.(0);
      return (await import('./scan')).scan(source, files, (share) => onProgress?.(share));
    },
  };
}
