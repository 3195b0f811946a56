import { Component, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';

/** Most often reached when a screen's code cannot be fetched: offline, or after an upgrade. */
export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <div className="mx-auto max-w-xl p-6">
        <Notice
          tone="error"
          title="This page could not be shown"
          action={
            <Button variant="secondary" onClick={() => location.reload()}>
              Reload
            </Button>
          }
        >
          Check your connection, then reload. What was saved is safe.
        </Notice>
      </div>
    );
  }
}
