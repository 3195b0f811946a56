import { calls } from '@core/client/use-case';
import { notes } from './contract';

export const listNotes = calls(notes.listNotes);
export const getNote = calls(notes.getNote);
export const startNote = calls(notes.startNote);
export const editNote = calls(notes.editNote);
export const discardNote = calls(notes.discardNote);
export const shareNote = calls(notes.shareNote);
export const addAddendum = calls(notes.addAddendum);
export const listUnsignedNotes = calls(notes.listUnsignedNotes);
export const keepNote = calls(notes.keepNote);
