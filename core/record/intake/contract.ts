import * as z from 'zod/mini';
import { chartWith, reads, writes } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { SECTION_KEYS } from '@core/contract/parts';
import { baseVersion, sectionFacts, withheld } from '@core/contract/record-shapes';
import { author, done, id, instant, maybeText } from '@core/contract/shapes';

const answers = z.record(z.string(), z.unknown());
const key = z.enum(SECTION_KEYS);

const sharedSection = z.extend(sectionFacts, {
  key,
  answers,
  /** The caller's practice asks for it, or for a patient any of theirs. */
  isAsked: z.boolean(),
  hasOwnDraft: z.boolean(),
  /** When the patient last typed something that they have not saved. Its text stays theirs. */
  patientDraftAt: z.nullable(instant),
});

const intakeSection = z.union([sharedSection, z.extend(withheld, { key })]);

export type IntakeSection = z.output<typeof intakeSection>;

/** Where a practice's chart and the patient's own record differed when the two were joined. */
const disagreement = z.object({
  id,
  section: key,
  label: z.string(),
  chartAnswer: z.string(),
  recordAnswer: maybeText,
});

export type Disagreement = z.output<typeof disagreement>;

const revision = z.object({
  version: z.number(),
  savedAt: instant,
  author,
  changes: z.array(
    z.object({ field: z.string(), label: z.string(), before: maybeText, after: maybeText }),
  ),
});

export type Revision = z.output<typeof revision>;

/** One line of an answer, such as an allergy or a medication, as a practice entered it. */
export const ownEntry = z.object({
  field: z.string(),
  label: z.string(),
  text: z.string(),
  enteredAt: instant,
});

export type OwnEntry = z.output<typeof ownEntry>;

/** The edited fields alone, and unchecked: half-typed text must be kept too. */
const draft = z.object({ baseVersion, answers });

export type Draft = z.output<typeof draft>;

const topic: Topic = {
  chapter: 'Health profile',
  introduction: 'The eleven sections of the intake, with their drafts and history.',
  subject: 'the health profile',
  toldToPatient: 'health profile',
  mereLooks: ['saveDraft', 'discardDraft', 'dismissDisagreement'],
};

export const intake = endpoints(topic, {
  getIntake: {
    method: 'GET',
    path: '/patients/intake',
    summary: 'All eleven sections at once, with their status',
    access: reads('chart'),
    response: z.object({
      patientId: id,
      sections: z.array(intakeSection),
      disagreements: z.array(disagreement),
    }),
  },
  getSectionHistory: {
    method: 'GET',
    path: '/patients/history/{section}',
    summary: "A section's revisions, newest first, each with what it changed",
    access: reads('section'),
    query: z.object({ page: pageNumber, pageSize }),
    response: z.union([z.extend(pageOf(revision), { withheld: z.literal(false) }), withheld]),
  },
  getOwnEntries: {
    method: 'GET',
    path: '/patients/own-entries/{section}',
    summary: "What the caller's practice entered in a section that is withheld from it",
    access: reads('section'),
    response: z.object({ entries: z.array(ownEntry) }),
  },
  getDraft: {
    method: 'GET',
    path: '/patients/drafts/{section}',
    summary: "The caller's own unsaved edits to a section",
    access: reads('section'),
    response: z.object({ draft: z.nullable(draft) }),
  },
  saveDraft: {
    method: 'PUT',
    path: '/patients/drafts/{section}',
    summary: 'Keep unsaved edits, which only their author can read',
    access: writes('section'),
    body: draft,
    response: done,
  },
  discardDraft: {
    method: 'DELETE',
    path: '/patients/drafts/{section}',
    summary: "Drop the caller's unsaved edits",
    access: writes('section'),
    response: done,
  },
  dismissDisagreement: {
    method: 'DELETE',
    path: '/patients/disagreements/{patientId}/{disagreementId}',
    summary: 'Mark a disagreement between chart and record as dealt with',
    access: chartWith('edit-charts'),
    response: done,
  },
});
