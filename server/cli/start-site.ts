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
import { tellOfComingOfAge } from '../modules/chart/family/coming-of-age';
import { forgetUnstartedRuns } from '../modules/chart/move-in/change-runs';
import { workOffImports } from '../modules/chart/move-in/work-off';
import { takeOwedCopies } from '../modules/chart/sharing/owed-copy';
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
const VERDICTS_EVERY_MS = 5 * 60_000;
const BILLING_EVERY_MS = 5 * 60_000;

export type Undo = () => void | Promise<void>;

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
  const jobs = [
    repeat(
      (stopping) => drainOutbox(delivery, stopping),
      MAIL_EVERY_MS,
      (error) => log.error({ error }, 'The outbox could not be read'),
    ),
    repeat(
      () => queueReminders(backend, new Date()),
      REMINDERS_EVERY_MS,
      (error) => log.error({ error }, 'Reminders could not be queued'),
    ),
    repeat(
      () => offerFreedTimes(backend, new Date()),
      OFFERS_EVERY_MS,
      (error) => log.error({ error }, 'Freed times could not be offered'),
    ),
    repeat(
      () => queueDailyReminders(backend, new Date()),
      REMINDERS_EVERY_MS,
      (error) => log.error({ error }, 'Daily reminders could not be queued'),
    ),
    repeat(
      () => alertOfCritical(backend, new Date()),
      REMINDERS_EVERY_MS,
      (error) => log.error({ error }, 'Critical results could not be told of'),
    ),
    repeat(
      () => followUpForms(backend, new Date()),
      REMINDERS_EVERY_MS,
      (error) => log.error({ error }, 'Forms could not be sent'),
    ),
    repeat(
      () => alertOfAnswers(backend, new Date()),
      REMINDERS_EVERY_MS,
      (error) => log.error({ error }, 'Alerts from forms could not be repeated'),
    ),
    repeat(
      () => tellOfComingOfAge(db, new Date()),
      SWEEP_EVERY_MS,
      (error) => log.error({ error }, 'The end of guardians’ access could not be told of'),
    ),
    repeat(
      () => takeOwedCopies(db),
      UPKEEP_EVERY_MS,
      (error) => log.error({ error }, 'A practice’s copy could not be taken'),
    ),
    repeat(
      (stopping) => workOffImports(backend, stopping),
      IMPORTS_EVERY_MS,
      (error) => log.error({ error }, 'An import could not go on'),
    ),
    repeat(
      () => forgetUnstartedRuns(db, new Date()),
      SWEEP_EVERY_MS,
      (error) => log.error({ error }, 'Old dry runs could not be deleted'),
    ),
    repeat(
      () => noteClosedOrders(db),
      SWEEP_EVERY_MS,
      (error) => log.error({ error }, 'Closed orders could not be noted'),
    ),
    repeat(
      (stopping) => keepVerdictsReady(db, stopping),
      VERDICTS_EVERY_MS,
      (error) => log.error({ error }, 'The verdicts of trials could not be worked out'),
    ),
    repeat(
      () => forgetOldAnswers(db, new Date()),
      UPKEEP_EVERY_MS,
      (error) => log.error({ error }, 'Old answers could not be deleted'),
    ),
    repeat(
      () => forgetOldDrafts(db, new Date()),
      UPKEEP_EVERY_MS,
      (error) => log.error({ error }, 'Old drafts could not be deleted'),
    ),
    repeat(
      (stopping) => sweepFiles(backend, new Date(), stopping),
      SWEEP_EVERY_MS,
      (error) => log.error({ error }, 'Unused files could not be removed'),
    ),
    repeat(
      () => reconcileBilling(backend, new Date()),
      BILLING_EVERY_MS,
      (error) => log.error({ error }, 'Subscriptions could not be checked'),
    ),
    repeat(
      () => checkOnCheckouts(backend, new Date()),
      UPKEEP_EVERY_MS,
      (error) => log.error({ error }, 'Online payments could not be checked'),
    ),
  ];
  if (!settings.databaseUrl) {
    const onError = (error: unknown): void => log.error({ error }, 'Tables could not be tidied');
    jobs.push(repeat(() => tidyGrownTables(db), UPKEEP_EVERY_MS, onError));
  }
  // Together, or each would wait in turn for a database that has stalled.
  undo.push(async () => {
    await Promise.all(jobs.map((stop) => stop()));
  });
  return createSite(backend, allRoutes(mode), webFolder, pages);
}
