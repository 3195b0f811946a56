import { useNavigate, type NavigateOptions } from 'react-router-dom';
import type { Session } from '@core/account/sessions/session';
import { switchContext } from '@core/account/sessions/use-cases';
import { errorMessage } from './error-message';
import { useStartSession } from './session';
import { useToast } from './toast';
import { useUseCase } from './use-cases';

/** The address changes first, so that the new session never opens a screen of the old one. */
export function useStartSessionAt(): (session: Session, to: string, how?: NavigateOptions) => void {
  const [startSession, navigate] = [useStartSession(), useNavigate()];
  return (session, to, how) => {
    void navigate(to, how);
    startSession(session);
  };
}

/** Leads to the other context's home, or to the given address. Resolves to whether it did. */
export function useSwitchContext(): (contextId: string, to?: string) => Promise<boolean> {
  const [run, startAt, toast] = [useUseCase(switchContext), useStartSessionAt(), useToast()];
  return async (contextId, to = '/') => {
    try {
      startAt(await run({ contextId }), to, { replace: to !== '/' });
      return true;
    } catch (error) {
      toast({
        type: 'error',
        title: 'Could not switch',
        description: errorMessage(error),
        durationMs: 8000,
      });
      return false;
    }
  };
}
