import { randomUUID } from 'node:crypto';
import type { Withheld } from '@core/contract/record-shapes';
import { applyChanges, withItemIds } from '@core/record/intake/changes';
import type { Section } from '@core/record/intake/section';
import type {
  SectionChanges,
  SectionEndpoints,
  SectionRecord,
} from '@core/record/intake/section-endpoints';
import type { Database } from '@server/db/database';
import { validate } from '@server/http/read-input';
import { assertCurrent, invalid } from '@server/http/refusal';
import { implement, type Route } from '@server/http/route';
import { proxyOf, type RecordScope } from '@server/http/scope';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { changeRecord } from '@server/modules/record/ownership/change-record';
import { deleteDraftOfFields } from './drafts';
import { readSection } from './read-sections';
import { appendRevision, loadSection, type StoredSection } from './revisions';

function toRecord(
  { idAlias }: Section,
  { facts, answers }: Pick<StoredSection, 'facts' | 'answers'>,
): SectionRecord {
  return { ...answers, ...facts, ...(idAlias && { [idAlias]: facts.id }) };
}

export function saveSection(
  outer: Database,
  scope: RecordScope,
  section: Section,
  changes: SectionChanges,
  now: Date,
): Promise<SectionRecord> {
  return changeRecord(outer, scope, async (db) => {
    const current = await loadSection(db, scope.patientId, section.key);
    assertCurrent(changes.version, current.facts.version);
    // Checked as a whole, because a new answer may contradict one that was not sent.
    const answers = withItemIds(
      validate(section.schema, applyChanges(section, current.answers, changes)),
      randomUUID,
    );
    // A guardian's access ends by it, and an invitation is proved by it.
    if (proxyOf(scope.caller) && answers.birthDate !== current.answers.birthDate)
      throw invalid({
        birthDate: 'Only the patient or the practice can correct the date of birth',
      });
    const facts = {
      ...current.facts,
      isOnboarding: changes.isOnboarding ?? current.facts.isOnboarding,
    };
    const saved = await appendRevision(
      db,
      { key: section.key, facts, answers, authorship: authorshipOf(scope) },
      now,
    );
    await deleteDraftOfFields(db, scope, section.key, Object.keys(changes));
    return toRecord(section, saved);
  });
}

export function sectionRoutes(endpoints: SectionEndpoints): Route[] {
  const { section } = endpoints.upsert;

  async function read({
    db,
    scope,
  }: {
    db: Database;
    scope: RecordScope;
  }): Promise<SectionRecord | Withheld> {
    const view = await readSection(db, scope, section.key);
    if (view.withheld) return { patientId: view.patientId, withheld: true };
    const { key: _key, answers, ...facts } = view;
    return toRecord(section, { facts, answers });
  }

  return implement(endpoints, {
    own: read,
    ofPatient: read,
    upsert: ({ db, scope, body, now }) => saveSection(db, scope, section, body, now),
  });
}
