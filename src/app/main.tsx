// First: with React at the start, the sign-in page's script compresses better.
import { mount } from './mount';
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

mount(App);
