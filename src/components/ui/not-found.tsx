import type { ReactNode } from 'react';
import { ButtonLink } from './button';
import { Heading } from './heading';

export function NotFound(): ReactNode {
  return (
    <div className="grid justify-items-center gap-2 px-4 py-16 text-center">
      <Heading className="text-2xl font-medium">Not Found</Heading>
      <p className="text-muted">The page you are looking for does not exist.</p>
      <ButtonLink to="/" variant="secondary" className="mt-4">
        Go to the dashboard
      </ButtonLink>
    </div>
  );
}
