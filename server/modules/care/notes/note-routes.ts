import { notes } from '@core/care/notes/contract';
import { cutToPage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { auditListed } from '@server/http/audit';
import { implement } from '@server/http/route';
import { annotating, locked } from '@server/modules/record/ownership/change-record';
import { readNote, readNotes } from './read-notes';
import { readUnsignedNotes } from './unsigned-notes';
import {
  addAddendum,
  discardNote,
  editNote,
  keepNote,
  shareNote,
  signNote,
  startNote,
} from './write-notes';

export const noteRoutes = implement(notes, {
  listNotes: ({ db, scope, query }) => readNotes(db, scope, query),
  async listUnsignedNotes(call) {
    const page = cutToPage(await readUnsignedNotes(call.db, call.scope), call.query);
    await auditListed(call, page.data);
    return page;
  },
  getNote: ({ db, scope, params }) => readNote(db, scope, params.noteId),
  startNote: locked(({ db, scope, body, now }) => startNote(db, scope, body, now)),
  editNote: locked(({ db, scope, params, body }) => editNote(db, scope, params.noteId, body)),
  discardNote: locked(({ db, scope, params, now }) =>
    discardNote(db, scope, params.noteId, now).then(() => DONE),
  ),
  signNote: locked((call) => signNote(call, call.scope, call.params.noteId, call.body, call.now)),
  shareNote: locked((call) =>
    shareNote(call, call.scope, call.params.noteId, call.body.isShared, call.now),
  ),
  // Also in a read-only copy, whose notes the patient's carers still find.
  keepNote: annotating(({ db, scope, params, body }) =>
    keepNote(db, scope, params.noteId, body.isKeptFromGuardians),
  ),
  addAddendum: locked((call) =>
    addAddendum(call, call.scope, call.params.noteId, call.body, call.now),
  ),
});
