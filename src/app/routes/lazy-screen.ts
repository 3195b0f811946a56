import { lazy, type ComponentType, type LazyExoticComponent } from 'react';

/** `React.lazy` for a named export: `lazyScreen(async () => (await import('./x')).X)`. */
export function lazyScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => ({ default: await load() }));
}
