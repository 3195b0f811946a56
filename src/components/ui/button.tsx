import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { cn } from './class-names';
import { Spinner } from './spinner';

const VARIANTS = {
  primary: 'bg-navy text-white not-disabled:hover:bg-navy-deep',
  secondary: 'border border-edge/60 bg-white text-ink not-disabled:hover:bg-canvas',
  quiet: 'text-navy not-disabled:hover:bg-navy-soft',
  danger: 'bg-danger text-white not-disabled:hover:bg-danger/90',
};

const SIZES = {
  regular: 'min-h-11 px-4 sm:min-h-10',
  small: 'min-h-9 px-3 sm:min-h-8',
  icon: 'size-10',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ variant = 'primary', size = 'regular', className }: Look): string {
  return cn(
    'relative inline-flex shrink-0 items-center justify-center gap-2 rounded-lg font-medium transition-colors disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows a spinner and ignores presses, but keeps the focus, which disabling would drop. */
  busy?: boolean;
}

export function Button({
  variant,
  size,
  className,
  busy = false,
  children,
  onClick,
  ...button
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      {...button}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={buttonClass({ variant, size, className })}
    >
      <span className={cn('inline-flex items-center gap-2', busy && 'opacity-0')}>{children}</span>
      {busy && (
        <span className="absolute inset-0 grid place-items-center">
          <Spinner label="Working" />
        </span>
      )}
    </button>
  );
}

export function ButtonLink({ variant, size, className, ...link }: Look & LinkProps): ReactNode {
  return <Link {...link} className={buttonClass({ variant, size, className })} />;
}
