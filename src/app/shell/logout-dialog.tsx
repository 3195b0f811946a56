import type { ReactNode } from 'react';
import { ConfirmDialog } from '@/components/ui/confirm';
import { useLogout } from '@/hooks/logout';

export function LogoutDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <ConfirmDialog
      title="Confirm Logout"
      description="Are you sure you want to logout?"
      confirmLabel="Logout"
      onConfirm={useLogout()}
      onClose={onClose}
    />
  );
}
