import './theme.css';
import { StrictMode, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';

export function mount(App: ComponentType): void {
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      {/* A transition would leave one patient's chart on screen while the next screen loads. */}
      <BrowserRouter useTransitions={false}>
        <App />
      </BrowserRouter>
    </StrictMode>,
  );
}
