import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { signInExchange } from '@core/account/sign-in/contract';
import { ADA, withLogin } from '../support/memory-ports';
import { address, fill, heading, press, renderApp, visitor } from '../support/render-app';

const PASSWORDS = { Password: ADA.password, 'Confirm password': ADA.password };
const NPI = 'National Provider Identifier (NPI)';
const PROVIDER = {
  Email: ADA.email,
  'First name': 'Ada',
  'Last name': '李',
  [NPI]: '1234567893',
  ...PASSWORDS,
};

function unverifiedServer() {
  const ports = visitor();
  ports.http.answer(signInExchange.exchangeIdToken, () => ({
    success: false,
    requiresEmailVerification: true,
    message: '',
  }));
  return ports;
}

const registered = (ports) =>
  ports.http.requests.find(({ url }) => url === '/auth/google-signin')?.body;

it('registers a provider, warning of an NPI that fails its check digit but accepting it', async () => {
  const ports = unverifiedServer();
  renderApp('/provider/register', ports);
  await fill(PROVIDER);
  expect(screen.queryByText(/does not pass the NPI check/)).toBeNull();
  await fill({ [NPI]: '1234567890' });
  expect(screen.getByText(/does not pass the NPI check/)).toBeVisible();
  await press('Create Account');
  await heading('Check your email');
  expect(registered(ports)).toMatchObject({
    isSignUp: true,
    providerProfile: { lastName: '李', npi: '1234567890' },
  });
  expect(ports.tokens.readSignUpEmail()).toBe(ADA.email);
});

it('registers a patient, who starts at the login form', async () => {
  const ports = unverifiedServer();
  renderApp('/login', ports);
  for (const name of ['Create an account', /^I am a patient/])
    fireEvent.click(await screen.findByRole('link', { name }));
  await fill({ Email: ADA.email, 'First name': 'Ada', 'Last name': "O'Grady", ...PASSWORDS });
  fireEvent.change(screen.getByLabelText('Date of birth'), { target: { value: '2017-11-01' } });
  await press('Create Account');
  await heading('Check your email');
  expect(registered(ports)).toMatchObject({
    userType: 'patient',
    patientProfile: { lastName: "O'Grady", birthDate: '2017-11-01' },
  });
});

it('keeps both steps of a practice’s registration when going back', async () => {
  renderApp('/practice/register', unverifiedServer());
  await fill({
    'Practice name': 'Elm',
    'Practice email': 'desk@elm.example',
    Address: '2',
    Street: 'Elm',
    City: 'Allston',
    State: 'MA',
    Zip: '02134',
    'Phone number': '+1 (617) 555-0142',
  });
  await press('Continue');
  await fill({ 'First name': 'Ada' });
  // The step is an entry of the history, which the browser's Back leaves as the button does.
  expect(address()).toBe('/practice/register?step=2');
  await press('Back to the practice’s details');
  expect(await screen.findByLabelText('Phone number')).toHaveValue('16175550142');
  await press('Continue');
  expect(await screen.findByLabelText('First name')).toHaveValue('Ada');
  expect(screen.getByLabelText('Email')).toHaveValue('desk@elm.example');
});

it('starts a practice’s registration anew when its second step is reloaded', async () => {
  renderApp('/practice/register?step=2', unverifiedServer());
  expect(await screen.findByLabelText('Practice name')).toHaveValue('');
  expect(address()).toBe('/practice/register');
});

it('explains signing up again with another password, and keeps the form', async () => {
  renderApp('/provider/register', await withLogin(unverifiedServer(), { verified: false }));
  await fill({ ...PROVIDER, Password: 'Another-horse-2', 'Confirm password': 'Another-horse-2' });
  await press('Create Account');
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Please use your original password to sign up again',
  );
  expect(screen.getByLabelText('Last name')).toHaveValue('李');
});

it('shows the server’s refusal of a field beside that field', async () => {
  const ports = visitor();
  ports.http.refuse(signInExchange.exchangeIdToken, 422, {
    messages: ['No'],
    fields: { 'providerProfile.npi': 'Not this one' },
  });
  renderApp('/provider/register', ports);
  await fill(PROVIDER);
  await press('Create Account');
  expect(
    await screen.findByRole('textbox', { name: NPI, description: /Not this one/ }),
  ).toBeInvalid();
});
