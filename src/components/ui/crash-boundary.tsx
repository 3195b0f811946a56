import { Component, type ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './notice';

interface CrashBoundaryProps {
  /** Without one, all that is offered is to reload. */
  fallback?: (error: unknown, retry: () => void) => ReactNode;
  children: ReactNode;
}

/** Most often reached when a screen's code cannot be fetched: offline, or after an upgrade. */
export class CrashBoundary extends Component<CrashBoundaryProps, { crash?: { error: unknown } }> {
  override state: { crash?: { error: unknown } } = {};

  static getDerivedStateFromError(error: unknown): { crash: { error: unknown } } {
    return { crash: { error } };
  }

  override render(): ReactNode {
    const [{ crash }, { fallback, children }] = [this.state, this.props];
    if (!crash) return children;
    if (fallback) return fallback(crash.error, () => this.setState({ crash: undefined }));
    return (
      <main className="mx-auto max-w-xl p-6">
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
      </main>
    );
  }
}
