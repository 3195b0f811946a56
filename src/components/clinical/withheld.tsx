import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';

export function Withheld(): ReactNode {
  return (
    <EmptyState icon={EyeOff} title="Withheld">
      The patient does not share this with your practice.
    </EmptyState>
  );
}
