// First: with React at the start, the sign-in page's script compresses better.
import { config } from 'zod/mini';
import { createBrowserTokenStorage } from '@adapters/browser/browser-token-storage';
import { createFetchHttpApi } from '@adapters/browser/fetch-http-api';
import { createFileDecoder } from '@adapters/files/file-decoder';
import { BACKGROUND_HEADER } from '@core/contract/background';
import { API_BASE_URL } from './api-base-url';
import { createApp } from './app';
import { chooseIdentity } from './choose-identity';
import { mount } from './mount';

config({ jitless: true });

/** Screens poll and retry by themselves, so no request shows that anyone is there: input does. */
function fetchInBackground(url: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set(BACKGROUND_HEADER, '1');
  return fetch(url, { ...init, headers });
}

const App = createApp({
  http: createFetchHttpApi(API_BASE_URL, fetchInBackground),
  tokens: createBrowserTokenStorage(),
  files: createFileDecoder(),
  createIdentity: chooseIdentity,
});

mount(App);
