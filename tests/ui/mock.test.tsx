import { render, screen, waitFor, within } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { expect, it } from 'vitest';
import { createMemoryTokenStorage } from '@adapters/memory/memory-token-storage';
import { createFictionalPractice, MOCK_LOGINS } from '@adapters/mock/fictional-practice';
import { summaryOf } from '@adapters/mock/store';
import { createMockApp } from '@/app/mock/mock-app';
import { fill, heading, press, user } from '../support/render-app';

async function follow(name: string | RegExp) {
  await user.click((await screen.findAllByRole('link', { name }))[0]!);
}

it('runs with no server, from a wrong password to a saved section', async () => {
  const { firstName, lastName } = summaryOf(createFictionalPractice(new Date()).charts[0]!);
  const App = await createMockApp(createMemoryTokenStorage());
  render(
    <MemoryRouter initialEntries={['/login']} useTransitions={false}>
      <App />
    </MemoryRouter>,
  );
  expect(screen.getByRole('complementary', { name: 'Mock' })).toHaveTextContent('no server');

  await fill({ Email: MOCK_LOGINS.staff, Password: 'Not-the-password-1' });
  await press('Log In');
  expect(await screen.findByRole('alert')).toHaveTextContent(/password/i);
  await fill({ Password: MOCK_LOGINS.password });
  await press('Log In');
  await heading(/^Welcome/);

  await follow('Patients');
  const rows = async () => within(await screen.findByRole('table')).getAllByRole('link');
  expect(await rows()).toHaveLength(20);
  await user.click(screen.getByRole('searchbox'));
  await user.paste(`${lastName} ${firstName}`);
  await waitFor(async () => expect(await rows()).toHaveLength(1));
  await user.click((await rows())[0]!);

  await follow('Intake');
  await follow(/^Edit.*Medical history/);
  await fill({ 'Have you had any serious injuries?': 'Broken wrist, 2019' });
  await press(/^Save/);
  await follow('Summary');
  expect(await screen.findAllByText(/Broken wrist, 2019/)).not.toHaveLength(0);

  // The patient's own way through the intake leads to pages that staff do not have.
  await follow('Medications');
  await screen.findByRole('link', { name: /^Add/ });
  expect(screen.queryByRole('link', { name: /^Next/ })).toBeNull();
});
