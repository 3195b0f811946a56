import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { signIn } from '@core/account/sign-in/sign-in';
import { previewInvitation } from '@core/chart/invitations/use-cases';
import { queryPatients } from '@core/chart/patients/use-cases';
import { listPatientRequests } from '@core/chart/sharing/use-cases';
import { demoSignIn, listDemoMail } from '@core/operator/demo/use-cases';
import { getIntake } from '@core/record/intake/use-cases';
import { getLatestResults } from '@core/record/labs/use-cases';
import { refusedStart, startServer, type ServerProcess } from '../support/server-process';
import { portsAt } from './ports-at';

let server: ServerProcess;
beforeAll(async () => void (server = await startServer({ command: 'demo' })));
afterAll(() => server?.dispose());

async function as(login: string) {
  const ports = portsAt(server.url);
  return { ...ports, session: await demoSignIn(ports)({ email: `${login}@demo.example` }) };
}

async function patientsOf(login: string) {
  return (await queryPatients(await as(login))({ body: { pageSize: 100 } })).data;
}

describe('throughline demo', () => {
  it.each([
    ['owner', 'Owner'],
    ['clinician', 'Clinician'],
    ['frontdesk', 'Front desk'],
    ['patient', 'Patient'],
    ['operator', 'Operator'],
    ['other-owner', 'Owner'],
    ['other-patient', 'Patient'],
    ['parent', 'Guardian'],
  ])('signs in %s as %s, with nothing left to set up', async (login, role) => {
    expect((await as(login)).session.claims).toMatchObject({ role, onboardingComplete: true });
  });

  it('also lets its accounts in through the login form', async () => {
    const credentials = { email: 'patient@demo.example', password: 'Fictional-demo-1' };
    expect(await signIn(portsAt(server.url))(credentials)).toMatchObject({
      session: { user: { displayName: 'Nora Bélanger' } },
    });
  });

  it('gives Nora a whole intake, and results of which two are still high', async () => {
    const nora = await as('patient');
    const { sections } = await getIntake(nora)({});
    expect(sections.filter((section) => !section.withheld && section.version > 0)).toHaveLength(11);
    const { markers } = await getLatestResults(nora)({});
    const notNormal = markers.map(({ latest }) => latest).filter(({ flag }) => flag !== 'normal');
    expect(Object.fromEntries(notNormal.map(({ name, flag }) => [name, flag]))).toEqual({
      'LDL cholesterol': 'high',
      'TPO antibodies': 'high',
      'Cholesterol/HDL ratio': 'unknown',
    });
  });

  it('has patients in each state, one waiting to join, and a second practice apart', async () => {
    const statuses = (await patientsOf('frontdesk')).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(new Set(['active', 'invited', 'no-login', 'ended']));
    expect((await listPatientRequests(await as('frontdesk'))({})).total).toBe(1);
    expect(await patientsOf('other-owner')).toMatchObject([{ lastName: 'Lindqvist' }]);
  });

  it('has invitations in its mailbox that still work', async () => {
    const ports = portsAt(server.url);
    const mail = (await listDemoMail(ports)({})).find(({ link }) => link?.url.includes('/invite/'));
    const token = mail?.link?.url.replace(`${server.url}/invite/`, '') ?? '';
    expect(await previewInvitation(ports)({ body: { token } })).toEqual({
      practiceName: 'Juniper Hill Health',
      email: mail?.to,
    });
  });

  it('leaves a database that `serve` refuses, and adds nothing to it when started again', async () => {
    const before = await patientsOf('owner');
    await server.stop();
    expect(await refusedStart('serve', { DATA_DIR: server.dataDir })).toEqual({
      code: 1,
      stdout: '',
      stderr:
        'This database holds the demo: use `npm run demo`, or set DATA_DIR or DATABASE_URL to another one.\n',
    });
    await server.restart();
    expect(await patientsOf('owner')).toEqual(before);
  });
});
