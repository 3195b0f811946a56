import { getInstallation } from '@core/auth/session-use-cases';
import { useRead } from './use-cases';

export function useIsDemo(): boolean {
  return useRead(getInstallation, {}, { cache: 'forever' }).data?.demo ?? false;
}
