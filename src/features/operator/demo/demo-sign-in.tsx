import { useMutation } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { demoSignIn, listDemoAccounts } from '@core/operator/demo/use-cases';
import { Card } from '@/components/ui/card';
import { UnderHeading } from '@/components/ui/heading';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { errorMessage } from '@/hooks/error-message';
import { useStartSession } from '@/hooks/session';
import { useRead, useUseCase } from '@/hooks/use-cases';

export function DemoSignIn(): ReactNode {
  const accounts = useRead(listDemoAccounts, {}, { cache: 'forever' });
  const [signInAs, startSession] = [useUseCase(demoSignIn), useStartSession()];
  const signIn = useMutation({
    mutationFn: (email: string) => signInAs({ email }),
    onSuccess: (session) => startSession(session),
  });
  return (
    <UnderHeading>
      <Card
        flush
        title="Try the demo"
        description={
          <>
            Follow{' '}
            <Link to="/demo/story" className="link">
              one patient’s story
            </Link>
            , or sign in as a fictional person.
          </>
        }
        className="mx-auto w-full max-w-[440px]"
      >
        {signIn.error && <Notice tone="error">{errorMessage(signIn.error)}</Notice>}
        <Loaded query={accounts}>
          {(people) => (
            <ul className="divide-y">
              {people.map(({ email, name, description }) => (
                <li key={email}>
                  <button
                    type="button"
                    disabled={signIn.isPending}
                    onClick={() => signIn.mutate(email)}
                    className="flex w-full items-center gap-3 px-4 py-2.5 text-left -outline-offset-2 hover:bg-canvas sm:px-6"
                  >
                    <span className="grow">
                      <span className="block font-medium text-navy">{name}</span>
                      <span className="text-muted">{description}</span>
                    </span>
                    <ChevronRight size={16} className="text-muted" aria-hidden />
                  </button>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </Card>
    </UnderHeading>
  );
}
