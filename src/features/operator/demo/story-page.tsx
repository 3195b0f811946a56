import { useMutation } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Chapter } from '@core/operator/demo/contract';
import { demoSignIn, listDemoStory } from '@core/operator/demo/use-cases';
import { Button, buttonClass } from '@/components/ui/button';
import { useDocumentTitle } from '@/components/ui/document-title';
import { Heading } from '@/components/ui/heading';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { errorMessage } from '@/hooks/error-message';
import { authAtom } from '@/hooks/session';
import { useStartSessionAt } from '@/hooks/switch-context';
import { useRead, useUseCase } from '@/hooks/use-cases';

const LOOK = { variant: 'secondary', size: 'small' } as const;

function OpenAs({ path, email, name }: { path: string; email: string; name: string }): ReactNode {
  const [auth, signInAs] = [useAtomValue(authAtom), useUseCase(demoSignIn)];
  const startAt = useStartSessionAt();
  const open = useMutation({
    mutationFn: () => signInAs({ email }),
    onSuccess: (session) => startAt(session, path),
  });
  if (auth.status === 'signed-in' && auth.session.user.email === email)
    return (
      <Link to={path} className={buttonClass(LOOK)}>
        Open as {name}
      </Link>
    );
  return (
    <>
      {open.error && <Notice tone="error">{errorMessage(open.error)}</Notice>}
      <Button {...LOOK} disabled={open.isPending} onClick={() => open.mutate()}>
        Open as {name}
      </Button>
    </>
  );
}

function Step({
  chapter: { title, text, path, as },
  number,
}: {
  chapter: Chapter;
  number: number;
}): ReactNode {
  return (
    <li className="flex gap-4 p-4 sm:px-6">
      <span
        aria-hidden
        className="grid size-7 shrink-0 place-items-center rounded-full bg-navy-soft font-medium text-navy"
      >
        {number}
      </span>
      <div className="min-w-0 space-y-2">
        <Heading className="text-base font-medium">{title}</Heading>
        <p>{text}</p>
        {as ? (
          <OpenAs path={path} {...as} />
        ) : (
          <a href={path} className={buttonClass(LOOK)}>
            Open the public page
          </a>
        )}
      </div>
    </li>
  );
}

export function StoryPage(): ReactNode {
  useDocumentTitle('Nora’s story');
  const story = useRead(listDemoStory, {}, { cache: 'forever' });
  return (
    <Page
      narrow
      title="Nora’s story"
      description="Two years of one fictional patient. Each button signs you in and opens the screen, and the banner leads back here."
      back={{ to: '/', label: 'Back to the demo' }}
    >
      <Loaded query={story}>
        {(chapters) => (
          <ol className="divide-y card">
            {chapters.map((chapter, index) => (
              <Step key={chapter.title} chapter={chapter} number={index + 1} />
            ))}
          </ol>
        )}
      </Loaded>
    </Page>
  );
}
