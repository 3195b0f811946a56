import { and, eq } from 'drizzle-orm';
import type { Part, SectionKey } from '@core/contract/parts';
import { fullName } from '@core/people/name';
import { countOf } from '@core/time/format';
import { only, type Database } from '@server/db/database';
import { sections } from '@server/db/schema/intake';
import { careLinks, patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import type { RecordScope } from '@server/http/scope';
import { areAllShared } from '@server/http/visible-to';
import { notify, notifyStaff, type Notice } from '@server/modules/account/notifications/notify';
import { readAskedSections } from './asked-sections';
import { notifyInPerson, notifyPatient } from './recipients';

// What patients and their practices are told of each other. No text holds a value or an answer.

interface Link {
  practiceId: string;
  patientId: string;
}

async function nameOfPatient(db: Database, patientId: string): Promise<string> {
  return fullName(only(await db.select().from(patients).where(eq(patients.id, patientId))));
}

async function nameOfPractice(db: Database, practiceId: string): Promise<string> {
  return only(await db.select().from(practices).where(eq(practices.id, practiceId))).name;
}

async function practicesThatSee(db: Database, patientId: string, parts: Part[]): Promise<string[]> {
  const links = await db
    .select()
    .from(careLinks)
    .where(
      and(eq(careLinks.patientId, patientId), eq(careLinks.status, 'active'), areAllShared(parts)),
    );
  return links.map(({ practiceId }) => practiceId);
}

export async function tellOfRequest(db: Database, link: Link, now: Date): Promise<void> {
  const text = `${await nameOfPatient(db, link.patientId)} asks to join as a patient`;
  await notifyStaff(db, link, { text, link: '/patients', right: 'view-patients' }, now);
}

export async function tellOfAnswer(
  db: Database,
  { practiceId, patientId }: Link,
  isApproved: boolean,
  now: Date,
): Promise<void> {
  const answer = isApproved ? 'approved' : 'declined';
  const text = `${await nameOfPractice(db, practiceId)} ${answer} your request to join`;
  await notify(db, [patientId], { text, link: '/practices' }, now);
}

/** It names the address, which is all that is known of whoever accepted. */
export async function tellOfAcceptance(
  db: Database,
  link: Link & { email: string },
  now: Date,
): Promise<void> {
  const { patientId, email } = link;
  const text = `${email} accepted the invitation for ${await nameOfPatient(db, patientId)}`;
  await notifyStaff(
    db,
    link,
    { text, link: `/patients/${patientId}`, right: 'view-patients' },
    now,
  );
}

/** Results that wait stay in the review queue, but the patient can no longer be sent a message. */
export async function tellOfEnding(
  db: Database,
  link: Link,
  unreviewed: number,
  now: Date,
): Promise<void> {
  const { patientId } = link;
  const text = `${await nameOfPatient(db, patientId)} stopped sharing their record`;
  const notice = { text, link: `/patients/${patientId}`, right: 'view-patients' } as const;
  await notifyStaff(db, link, notice, now);
  if (unreviewed === 0) return;
  const warning = `${text}, with ${countOf(unreviewed, 'lab result')} not reviewed`;
  const labs = `/patients/${patientId}/labs`;
  await notifyStaff(db, link, { text: warning, link: labs, right: 'review-labs' }, now);
}

/** Call when a section is saved for the first time, so that only the last of them tells. */
export async function tellIfIntakeFinished(
  db: Database,
  { patientId, key }: { patientId: string; key: SectionKey },
  authorId: string,
  now: Date,
): Promise<void> {
  const saved = await db
    .select({ key: sections.key })
    .from(sections)
    .where(eq(sections.patientId, patientId));
  for (const { practiceId, asked: parts } of await readAskedSections(db, {
    patientId,
    practiceId: null,
  })) {
    const isFinished =
      parts.includes(key) && parts.every((part) => saved.some((each) => each.key === part));
    if (!isFinished || !(await practicesThatSee(db, patientId, parts)).includes(practiceId))
      continue;
    const text = `The intake of ${await nameOfPatient(db, patientId)} is complete`;
    const notice = { text, link: `/patients/${patientId}/intake`, patientId, parts };
    const audience = { practiceId, exceptAccountId: authorId };
    await notifyStaff(db, audience, { ...notice, right: 'view-charts' }, now);
  }
}

/** Tells the practices that had asked for it. */
export async function tellOfCheckIn(
  db: Database,
  patientId: string,
  askers: string[],
  now: Date,
): Promise<void> {
  const parts: Part[] = ['functional-lifestyle'];
  const text = `${await nameOfPatient(db, patientId)} checked in`;
  const notice = {
    text,
    link: `/patients/${patientId}`,
    patientId,
    parts,
    right: 'view-charts',
  } as const;
  for (const practiceId of await practicesThatSee(db, patientId, parts)) {
    if (askers.includes(practiceId)) await notifyStaff(db, { practiceId }, notice, now);
  }
}

/** Tells every side but the one that added them. */
export async function tellOfResults(db: Database, scope: RecordScope, now: Date): Promise<void> {
  const { patientId, practiceId: source } = scope;
  const about = { patientId, parts: ['labs'] } satisfies Partial<Notice>;

  const forStaff = {
    ...about,
    text: `New lab results for ${await nameOfPatient(db, patientId)}`,
    link: `/patients/${patientId}/labs`,
    right: 'view-charts',
  } as const;
  for (const practiceId of await practicesThatSee(db, patientId, about.parts)) {
    if (practiceId !== source) await notifyStaff(db, { practiceId }, forStaff, now);
  }

  if (source) {
    const text = `${await nameOfPractice(db, source)} added lab results to your record`;
    await notifyPatient(
      db,
      { patientId, practiceId: source },
      { ...about, text, link: '/labs' },
      now,
    );
  }
}

/** Tells the other side. A practice's document concerns no other practice. */
export async function tellOfDocument(db: Database, scope: RecordScope, now: Date): Promise<void> {
  const { patientId, practiceId: source } = scope;
  const about = { patientId, parts: ['documents'] } satisfies Partial<Notice>;
  if (source) {
    const text = `${await nameOfPractice(db, source)} shared a document with you`;
    await notifyPatient(
      db,
      { patientId, practiceId: source },
      { ...about, text, link: '/documents' },
      now,
    );
    return;
  }
  const notice = {
    ...about,
    text: `${await nameOfPatient(db, patientId)} added a document`,
    link: `/patients/${patientId}/documents`,
    right: 'view-charts',
  } as const;
  for (const practiceId of await practicesThatSee(db, patientId, about.parts))
    await notifyStaff(db, { practiceId }, notice, now);
}

/** It names nobody, since the other chart may be a stranger's. */
export async function tellOfMerge(
  db: Database,
  { practiceId, patientId }: Link,
  how: 'merged' | 'parted',
  now: Date,
): Promise<void> {
  const deed = {
    merged: 'merged a second chart of yours into your record',
    parted: 'took a chart out of your record that had been joined to it by mistake',
  }[how];
  const text = `${await nameOfPractice(db, practiceId)} ${deed}`;
  await notifyInPerson(db, patientId, { patientId, text, link: '/practices' }, now);
}
