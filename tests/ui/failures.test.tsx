import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { act, render, screen, waitFor } from '@testing-library/react';
import { createStore, Provider } from 'jotai';
import { useWatch } from 'react-hook-form';
import { MemoryRouter } from 'react-router-dom';
import { expect, it, vi } from 'vitest';
import { preferences } from '@core/account/preferences/contract';
import { addendumForm } from '@core/care/notes/note';
import { Form } from '@/components/form/form';
import { TextAreaField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Recoverable } from '@/components/ui/recoverable';
import { startSessionAtom } from '@/hooks/session';
import { ResolveContext } from '@/hooks/use-cases';
import { grant } from '../support/memory-ports';
import { fill, heading, press, renderApp, signedIn } from '../support/render-app';

it('gives back what was typed on a screen that failed', async () => {
  let isFaulty = true;
  function Screen() {
    const form = useKeptForm(addendumForm, { text: '' });
    if (useWatch({ control: form.control, name: 'text' }) && isFaulty) throw new Error('A fault');
    return (
      <Form form={form} onSubmit={vi.fn()}>
        <TextAreaField control={form.control} name="text" label="Addendum" />
      </Form>
    );
  }
  const store = createStore();
  store.set(startSessionAtom, grant().session);
  render(
    <MemoryRouter>
      <Provider store={store}>
        <ResolveContext value={vi.fn()}>
          <Recoverable>
            <QueryClientProvider client={new QueryClient()}>
              <Screen />
            </QueryClientProvider>
          </Recoverable>
        </ResolveContext>
      </Provider>
    </MemoryRouter>,
    { onCaughtError: vi.fn() },
  );
  await fill({ Addendum: 'Also dizzy' });
  await heading('This page could not be shown');

  isFaulty = false;
  await press('Try again');
  expect(await screen.findByLabelText('Addendum')).toHaveValue('Also dizzy');
});

it('says that the connection is lost, and reads again by itself once it is back', async () => {
  const ports = signedIn();
  renderApp('/settings', ports);
  await screen.findByText('This could not be loaded');
  expect(screen.getByText(/^No connection/)).toBeVisible();

  ports.http.answer(preferences.getPreferences, () => ({
    units: 'metric',
    timeZone: 'UTC',
    isTimeZoneChosen: false,
  }));
  act(() => void window.dispatchEvent(new Event('online')));
  expect(await screen.findByLabelText('Units')).toHaveValue('metric');
  await waitFor(() => expect(screen.queryByText(/^No connection/)).toBeNull());
});
