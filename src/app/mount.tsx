import './theme.css';
import { startTransition, StrictMode, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';

export function mount(App: ComponentType): void {
  const root = createRoot(document.getElementById('root') ?? document.body);
  // In slices, since the first render also runs most of its code for the first time.
  startTransition(() =>
    root.render(
      <StrictMode>
        {/* A transition would leave one patient's chart on screen while the next screen loads. */}
        <BrowserRouter useTransitions={false}>
          <App />
        </BrowserRouter>
      </StrictMode>,
    ),
  );
}
