import { config } from 'zod/mini';
import { createBrowserTokenStorage } from '@adapters/browser/browser-token-storage';
import { createFetchHttpApi } from '@adapters/browser/fetch-http-api';
import { createApiClient } from '@core/account/sessions/api-client';
import { API_BASE_URL } from '../api-base-url';
import { mount } from '../mount';
import { createBookingApp } from './booking-app';

config({ jitless: true });

const tokens = createBrowserTokenStorage();

// Every call from this page is public, so none carries a session or can lose one.
const api = createApiClient({
  http: createFetchHttpApi(API_BASE_URL),
  tokens,
  onSessionLost: console.warn,
});

mount(
  createBookingApp({
    api,
    tokens,
    get identity(): never {
      throw new Error('Nobody signs in on the booking page');
    },
    get files(): never {
      throw new Error('The booking page reads no file');
    },
  }),
);
