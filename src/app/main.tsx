import './theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { config } from 'zod/mini';
import { createFileDecoder } from '@adapters/files/file-decoder';
import { createFetchHttpApi } from '@adapters/http/fetch-http-api';
import { createBrowserTokenStorage } from '@adapters/storage/browser-token-storage';
import { createApp } from './app';
import { chooseIdentity } from './choose-identity';

config({ jitless: true });

const configuredUrl: unknown = import.meta.env.VITE_API_BASE_URL;
const App = createApp({
  http: createFetchHttpApi(
    typeof configuredUrl === 'string' && configuredUrl ? configuredUrl : '/api',
  ),
  tokens: createBrowserTokenStorage(),
  files: createFileDecoder(),
  createIdentity: chooseIdentity,
});

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    {/* A transition would leave one patient's chart on screen while the next screen loads. */}
    <BrowserRouter useTransitions={false}>
      <App />
    </BrowserRouter>
  </StrictMode>,
);
