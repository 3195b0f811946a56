import type { ReactNode } from 'react';
import { buttonClass } from './button';

interface FileButtonProps {
  accept?: string;
  variant?: 'primary' | 'secondary';
  onFile: (file: File) => void;
  children: ReactNode;
}

export function FileButton({
  accept,
  variant = 'secondary',
  onFile,
  children,
}: FileButtonProps): ReactNode {
  return (
    <label
      className={buttonClass({
        variant,
        className: 'cursor-pointer outline-offset-2 outline-navy has-focus-visible:outline-2',
      })}
    >
      {children}
      <input
        type="file"
        accept={accept}
        className="sr-only"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Or choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </label>
  );
}
