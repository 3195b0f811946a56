import { useNavigate } from 'react-router-dom';
import { switchContext } from '@core/account/sessions/use-cases';
import { errorMessage } from './error-message';
import { useStartSession } from './session';
import { useToast } from './toast';
import { useUseCase } from './use-cases';

/** Leads to the other context's home, or to the given address. Resolves to whether it did. */
export function useSwitchContext(): (contextId: string, to?: string) => Promise<boolean> {
  const [run, startSession, toast, navigate] = [
    useUseCase(switchContext),
    useStartSession(),
    useToast(),
    useNavigate(),
  ];
  return async (contextId, to = '/') => {
    try {
      const session = await run({ contextId });
      void navigate(to, { replace: to !== '/' });
      startSession(session);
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
