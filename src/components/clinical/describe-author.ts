import type { Author } from '@core/contract/shapes';

export function describeAuthor({ name, practiceName }: Author): string {
  return `${name} (${practiceName ?? 'patient'})`;
}
