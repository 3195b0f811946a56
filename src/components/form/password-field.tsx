import { Check, Circle, Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { PASSWORD_RULES } from '@core/rules/password';
import { cn } from '@/components/ui/class-names';
import { FieldFrame } from './field-frame';
import { wire } from './line-field';
import { useField, type FieldProps } from './use-field';

function Checklist({ password }: { password: string }): ReactNode {
  return (
    <ul aria-label="Password rules" className="grid gap-1 py-1 sm:grid-cols-2">
      {PASSWORD_RULES.map(({ label, isMet }) => {
        const Icon = isMet(password) ? Check : Circle;
        return (
          <li
            key={label}
            className={cn(
              'flex items-center gap-2',
              isMet(password) ? 'text-success' : 'text-muted',
            )}
          >
            <Icon size={14} aria-hidden />
            {label}
            <span className="sr-only">{isMet(password) ? ': met' : ': not met'}</span>
          </li>
        );
      })}
    </ul>
  );
}

interface PasswordFieldProps<Values extends FieldValues> extends FieldProps<Values> {
  purpose: 'current' | 'new' | 'confirm';
}

export function PasswordField<Values extends FieldValues>({
  purpose,
  ...props
}: PasswordFieldProps<Values>): ReactNode {
  const field = useField(props);
  const wiring = wire(field);
  const [isShown, setShown] = useState(false);
  const Icon = isShown ? EyeOff : Eye;
  return (
    <FieldFrame field={field}>
      <div className="relative">
        <input
          {...wiring}
          type={isShown ? 'text' : 'password'}
          autoComplete={purpose === 'current' ? 'current-password' : 'new-password'}
          autoCapitalize="none"
          spellCheck={false}
          maxLength={255}
          className="control w-full pr-11"
        />
        <button
          type="button"
          onClick={() => setShown(!isShown)}
          className="absolute inset-y-0 right-0 grid w-11 place-items-center rounded-lg text-muted hover:text-ink"
        >
          <Icon size={18} aria-hidden />
          <span className="sr-only">{isShown ? 'Hide password' : 'Show password'}</span>
        </button>
      </div>
      {purpose === 'new' && <Checklist password={wiring.value} />}
    </FieldFrame>
  );
}
