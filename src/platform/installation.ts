import { getInstallation } from '@core/auth/session-use-cases';
import type { auth } from '@core/contract/auth';
import type { Output } from '@core/contract/endpoint';
import { useRead } from './use-cases';

/** Undefined until the server has answered. */
export function useInstallation(): Output<typeof auth.getInstallation> | undefined {
  return useRead(getInstallation, {}, { cache: 'forever' }).data;
}

export function useIsDemo(): boolean {
  return useInstallation()?.demo ?? false;
}
