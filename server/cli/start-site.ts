import type { Hono } from 'hono';
import type { Settings } from '../config/settings';
import { tidyGrownTables } from '../db/upkeep';
import { forgetOldAnswers } from '../http/kept-answers';
import type { Backend } from '../http/route';
import { createSite } from '../http/site';
import { forgetOldDrafts } from '../modules/account/preferences/form-draft-routes';
import { sweepFiles } from '../modules/account/storage/sweep';
import { allRoutes } from '../modules/all-routes';
import { noteClosedOrders } from '../modules/care/awaited/ordered-tests';
import { offerFreedTimes } from '../modules/care/booking/offer-freed-times';
import { queueReminders } from '../modules/care/calendar/reminders';
import { checkOnCheckouts } from '../modules/care/checkout/follow-checkout';
import { alertOfAnswers } from '../modules/care/forms/alerts';
import { followUpForms } from '../modules/care/forms/follow-up';
import { keepVerdictsReady } from '../modules/care/trials/practice-verdicts';
import { queueDailyReminders } from '../modules/care/today/reminders';
import { keepRostersReady } from '../modules/chart/cohorts/rosters';
import { tellOfComingOfAge } from '../modules/chart/family/coming-of-age';
import { forgetUnstartedRuns } from '../modules/chart/move-in/change-runs';
import { workOffImports } from '../modules/chart/move-in/work-off';
import { takeOwedCopies } from '../modules/chart/sharing/owed-copy';
import { forgetOldChanges } from '../modules/practice/panel/changed-patients';
import { reconcileBilling } from '../modules/practice/subscription/mirror';
import { switchBilling } from '../modules/practice/subscription/standing';
import { alertOfCritical } from '../modules/record/labs/reviews/critical-alerts';
import type { Mailer } from '../services/mail/mailer';
import { drainOutbox } from '../services/mail/outbox';
import { createStripeConnect } from '../services/payments/stripe-connect';
import { createStripePayments } from '../services/payments/stripe-payments';
import { repeat } from '../services/repeat';

const MAIL_EVERY_MS = 1000;
const IMPORTS_EVERY_MS = 1000;
const REMINDERS_EVERY_MS = 60_000;
const OFFERS_EVERY_MS = 15_000;
const UPKEEP_EVERY_MS = 60_000;
const SWEEP_EVERY_MS = 60 * 60_000;
const BILLING_EVERY_MS = 5 * 60_000;

export type Undo = () => void | Promise<void>;

type Job = [everyMs: number, work: Parameters<typeof repeat>[0], failure: string];

interface Surroundings {
  settings: Settings;
  mailer: Mailer;
  /** Where this process can be reached from its own machine. */
  serverUrl: string;
  webFolder: string | null;
}

/** Returns the pages of its stand-in for Stripe. */
async function startDemo(backend: Backend, serverUrl: string, undo: Undo[]): Promise<Hono> {
  await (await import('../modules/operator/demo/seed')).seedDemo(backend, new Date());
  const { startDemoStripe } = await import('../modules/operator/demo/demo-stripe');
  const standIn = await startDemoStripe(backend, serverUrl);
  undo.push(() => standIn.close());
  backend.services.payments = createStripePayments(standIn.options);
  backend.services.connect = createStripeConnect(standIn.connectOptions);
  return standIn.pages;
}

/** Starts all that runs on an open database, and adds to `undo` the steps that stop it. */
export async function startSite(
  backend: Backend,
  { settings, mailer, serverUrl, webFolder }: Surroundings,
  undo: Undo[],
): Promise<Hono> {
  const { db, services } = backend;
  const { mode, log, mailLinks } = services;
  const pages = mode === 'demo' ? await startDemo(backend, serverUrl, undo) : undefined;
  await switchBilling(db, services.payments !== null, new Date());

  const delivery = { db, log, mailLinks, mailer, keepContent: mode === 'demo' };
  const every: Job[] = [
    [MAIL_EVERY_MS, (stopping) => drainOutbox(delivery, stopping), 'The outbox could not be read'],
    [
      REMINDERS_EVERY_MS,
      () => queueReminders(backend, new Date()),
      'Reminders could not be queued',
    ],
    [
      OFFERS_EVERY_MS,
      () => offerFreedTimes(backend, new Date()),
      'Freed times could not be offered',
    ],
    [
      REMINDERS_EVERY_MS,
      () => queueDailyReminders(backend, new Date()),
      'Daily reminders could not be queued',
    ],
    [
      REMINDERS_EVERY_MS,
      () => alertOfCritical(backend, new Date()),
      'Critical results could not be told of',
    ],
    [REMINDERS_EVERY_MS, () => followUpForms(backend, new Date()), 'Forms could not be sent'],
    [
      REMINDERS_EVERY_MS,
      () => alertOfAnswers(backend, new Date()),
      'Alerts from forms could not be repeated',
    ],
    [
      SWEEP_EVERY_MS,
      () => tellOfComingOfAge(db, new Date()),
      'The end of guardians’ access could not be told of',
    ],
    [UPKEEP_EVERY_MS, () => takeOwedCopies(db), 'A practice’s copy could not be taken'],
    [
      IMPORTS_EVERY_MS,
      (stopping) => workOffImports(backend, stopping),
      'An import could not go on',
    ],
    [
      SWEEP_EVERY_MS,
      () => forgetUnstartedRuns(db, new Date()),
      'Old dry runs could not be deleted',
    ],
    [SWEEP_EVERY_MS, () => noteClosedOrders(db), 'Closed orders could not be noted'],
    [
      UPKEEP_EVERY_MS,
      (stopping) => keepVerdictsReady(db, stopping),
      'The verdicts of trials could not be worked out',
    ],
    [
      UPKEEP_EVERY_MS,
      (stopping) => keepRostersReady(db, stopping),
      'Patients could not be read for cohorts',
    ],
    [SWEEP_EVERY_MS, () => forgetOldChanges(db), 'Old notes of changes could not be deleted'],
    [UPKEEP_EVERY_MS, () => forgetOldAnswers(db, new Date()), 'Old answers could not be deleted'],
    [UPKEEP_EVERY_MS, () => forgetOldDrafts(db, new Date()), 'Old drafts could not be deleted'],
    [
      SWEEP_EVERY_MS,
      (stopping) => sweepFiles(backend, new Date(), stopping),
      'Unused files could not be removed',
    ],
    [
      BILLING_EVERY_MS,
      () => reconcileBilling(backend, new Date()),
      'Subscriptions could not be checked',
    ],
    [
      UPKEEP_EVERY_MS,
      () => checkOnCheckouts(backend, new Date()),
      'Online payments could not be checked',
    ],
  ];
  if (!settings.databaseUrl)
    every.push([UPKEEP_EVERY_MS, () => tidyGrownTables(db), 'Tables could not be tidied']);
  const jobs = every.map(([ms, work, failure]) =>
    repeat(work, ms, (error) => log.error({ error }, failure)),
  );
  // Together, or each would wait in turn for a database that has stalled.
  undo.push(async () => {
    await Promise.all(jobs.map((stop) => stop()));
  });
  return createSite(backend, allRoutes(mode), webFolder, pages);
}
