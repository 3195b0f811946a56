import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function IconTile({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return (
    <span className="grid size-10 shrink-0 place-items-center rounded-lg bg-navy-soft text-navy">
      <Icon size={20} aria-hidden />
    </span>
  );
}
