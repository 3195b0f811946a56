import type { ComponentType, ReactNode } from 'react';
import { createFileDecoder } from '@adapters/files/file-decoder';
import { MOCK_LOGINS } from '@adapters/mock/fictional-practice';
import { createMockBackEnd } from '@adapters/mock/mock-back-end';
import type { TokenStorage } from '@core/ports/token-storage';
import { createApp } from '../app';

/** The whole app with no server, under a banner that says so. */
export async function createMockApp(tokens: TokenStorage): Promise<ComponentType> {
  const { http, identity } = await createMockBackEnd();
  const App = createApp({
    http,
    tokens,
    files: createFileDecoder(),
    createIdentity: () => identity,
  });
  const { staff, patient, password } = MOCK_LOGINS;

  return function MockApp(): ReactNode {
    return (
      <>
        <aside
          aria-label="Mock"
          className="border-b border-warning/20 bg-warning-soft px-4 py-1.5 text-center text-xs text-warning"
        >
          <strong className="font-bold">Mock.</strong> There is no server, everyone is fictional,
          and a reload undoes every save. Log in as {staff} or {patient}, with the password{' '}
          <span className="whitespace-nowrap">{password}</span>
        </aside>
        <App />
      </>
    );
  };
}
