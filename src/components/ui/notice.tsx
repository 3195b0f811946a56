import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { cn } from './class-names';

const TONES = {
  info: { Icon: Info, box: 'border-info/20 bg-info-soft', icon: 'text-info' },
  success: { Icon: CircleCheck, box: 'border-success/20 bg-success-soft', icon: 'text-success' },
  warning: { Icon: TriangleAlert, box: 'border-warning/20 bg-warning-soft', icon: 'text-warning' },
  error: { Icon: CircleAlert, box: 'border-danger/20 bg-danger-soft', icon: 'text-danger' },
};

interface NoticeProps {
  tone: keyof typeof TONES;
  title?: string;
  children?: ReactNode;
  action?: ReactNode;
  ref?: Ref<HTMLDivElement>;
}

export function Notice({ tone, title, children, action, ref }: NoticeProps): ReactNode {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div
      ref={ref}
      tabIndex={-1}
      role={tone === 'error' ? 'alert' : 'status'}
      className={cn('flex flex-wrap items-center gap-3 rounded-xl border px-4 py-3', box)}
    >
      <div className="flex min-w-0 grow basis-64 gap-3">
        <Icon size={20} className={cn('shrink-0', icon)} aria-hidden />
        <div className="min-w-0 grow space-y-1">
          {title && <p className="font-medium">{title}</p>}
          {children && <div>{children}</div>}
        </div>
      </div>
      {action && <div className="ml-8 flex flex-wrap gap-2">{action}</div>}
    </div>
  );
}
