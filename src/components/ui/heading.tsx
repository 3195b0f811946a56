import { createContext, use, type ReactNode } from 'react';

const TAGS = ['h1', 'h2', 'h3', 'h4', 'h5'] as const;
const Depth = createContext(0);

/** Takes its level from where it stands, because one screen is a page to a patient and a tab to staff. */
export function Heading(props: {
  className?: string;
  id?: string;
  children: ReactNode;
}): ReactNode {
  const Tag = TAGS[use(Depth)] ?? 'h6';
  return <Tag {...props} />;
}

export function UnderHeading({ children }: { children: ReactNode }): ReactNode {
  return <Depth value={use(Depth) + 1}>{children}</Depth>;
}

export function useIsTopHeading(): boolean {
  return use(Depth) === 0;
}
