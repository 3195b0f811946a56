import type { ReactNode } from 'react';

export function Details({ children }: { children: ReactNode }): ReactNode {
  return <dl className="divide-y">{children}</dl>;
}

export function Detail({
  label,
  action,
  children,
}: {
  label: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid grid-cols-[1fr_auto] gap-x-4 gap-y-0.5 px-4 py-2.5 sm:grid-cols-[36%_minmax(0,1fr)_auto] sm:px-6 dense:px-4">
      <dt className="text-muted">{label}</dt>
      <dd className="col-start-1 wrap-anywhere whitespace-pre-line sm:col-start-2">{children}</dd>
      {action && (
        <dd className="col-start-2 row-span-2 row-start-1 sm:col-start-3 sm:row-span-1">
          {action}
        </dd>
      )}
    </div>
  );
}
