import { eq } from 'drizzle-orm';
import { visitLinks, type Linked } from '@core/care/booking/link-contract';
import { DONE } from '@core/contract/shapes';
import { appointments, heldTimes } from '@server/db/schema/calendar';
import { writeAudit } from '@server/http/audit';
import { implement, type Call, type Route } from '@server/http/route';
import { lockVisit } from '@server/modules/care/calendar/locks';
import {
  cancelForPatient,
  moveForPatient,
  readOpeningsFor,
  type AskedVisit,
} from '@server/modules/care/calendar/patient-changes';
import type { FullVisit } from '@server/modules/care/calendar/read-visits';
import type { Scheduling } from '@server/modules/care/calendar/save-visit';
import { openLink, type VisitLink } from '@server/modules/care/calendar/visit-link';
import { addresseesOf } from '@server/modules/practice/panel/addressees';
import { lockWait, passOffer, takeOffer } from './answer-offer';
import { confirmBooking, heldFor, type FindAlike } from './confirm-booking';
import { lockBooking } from './hold-times';
import { deadLink, findLinkedWait, readLinked, readLinkedVisits } from './read-linked';

type LinkCall = Pick<Call, 'db' | 'services' | 'now' | 'address'> & { body: { token: string } };

async function linkOf({ services, body }: LinkCall): Promise<VisitLink> {
  const link = await openLink(services, body.token);
  if (!link) throw deadLink();
  return link;
}

async function findVisit(
  { db, now }: Pick<Call, 'db' | 'now'>,
  link: VisitLink,
  id: string,
): Promise<AskedVisit> {
  const found = (await readLinkedVisits(db, link, now)).find(
    ({ visit }) => visit.id === id.toLowerCase(),
  );
  if (!found) throw deadLink();
  const usual = await addresseesOf(db, found.patient, found.visit.practiceId, now);
  return { ...found, isForStranger: !usual.some(({ email }) => email === link.email) };
}

async function lockLinkedVisit(act: Scheduling, link: VisitLink, id: string): Promise<AskedVisit> {
  const { visit, isForStranger } = await findVisit(act, link, id);
  const locked = await lockVisit(act.db, visit.id, eq(appointments.practiceId, visit.practiceId));
  return { ...locked, isForStranger };
}

/** The gate audits no public call, so each change is written to the practice's log here. */
async function changeByLink(
  call: LinkCall,
  action: keyof typeof visitLinks,
  change: (act: Scheduling, link: VisitLink) => Promise<FullVisit[]>,
): Promise<Linked> {
  const { services, now, address } = call;
  const link = await linkOf(call);
  await call.db.transaction(async (db) => {
    for (const { visit } of await change({ db, services, now, caller: null }, link)) {
      const { practiceId, patientId } = visit;
      const detail = `Through a link that was emailed to ${link.email}`;
      await writeAudit(db, {
        at: now,
        action,
        kind: 'write',
        outcome: 'allowed',
        practiceId,
        patientId,
        address,
        detail,
      });
    }
  });
  return readLinked(call, link);
}

export function linkRoutes(findAlike: FindAlike): Route[] {
  return implement(visitLinks, {
    openVisitLink: async (call) => readLinked(call, await linkOf(call)),

    confirmByLink: (call) =>
      changeByLink(call, 'confirmByLink', async (act, link) => {
        if (link.subject !== 'offer') return confirmBooking(act, link, findAlike);
        const wait = await lockWait(act.db, (await findLinkedWait(act.db, link, act.now)).wait.id);
        return wait.heldTimeId === link.heldTimeId ? [await takeOffer(act, wait)] : [];
      }),

    async releaseByLink(call) {
      const link = await linkOf(call);
      await call.db.transaction(async (db) => {
        if (link.subject === 'offer') {
          const wait = await lockWait(db, (await findLinkedWait(db, link, call.now)).wait.id);
          if (wait.heldTimeId === link.heldTimeId) await passOffer(db, wait, call.now);
        } else {
          await lockBooking(db, link.id);
          await db.delete(heldTimes).where(heldFor(link));
        }
      });
      return DONE;
    },

    getLinkOpenings: async (call) =>
      readOpeningsFor(
        { ...call, caller: null },
        await findVisit(call, await linkOf(call), call.body.visitId),
        call.body,
      ),

    moveByLink: (call) =>
      changeByLink(call, 'moveByLink', async (act, link) => {
        const before = await lockLinkedVisit(act, link, call.body.visitId);
        const after = await moveForPatient(act, before, new Date(call.body.startsAt));
        return after === before ? [] : [after];
      }),

    cancelByLink: (call) =>
      changeByLink(call, 'cancelByLink', async (act, link) => {
        const before = await lockLinkedVisit(act, link, call.body.visitId);
        await cancelForPatient(act, before);
        return before.visit.status === 'cancelled' ? [] : [before];
      }),
  });
}
