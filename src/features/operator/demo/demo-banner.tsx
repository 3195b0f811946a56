import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useIsDemo } from '@/hooks/installation';

export function DemoBanner(): ReactNode {
  if (!useIsDemo()) return null;
  return (
    <aside
      aria-label="Demo"
      className="border-b border-warning/20 bg-warning-soft px-4 py-1.5 text-center text-xs text-warning"
    >
      <strong className="font-bold">Demo.</strong> Everyone here is fictional. Enter no real data.{' '}
      <span className="whitespace-nowrap">
        <Link to="/demo/story" className="font-medium underline">
          Nora’s story
        </Link>
        {' · '}
        <Link to="/demo/mailbox" className="font-medium underline">
          Mailbox
        </Link>
      </span>
    </aside>
  );
}
