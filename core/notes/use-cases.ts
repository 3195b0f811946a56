import { calls } from '../client/use-case';
import { notes } from '../contract/notes';

export const listNotes = calls(notes.listNotes);
export const getNote = calls(notes.getNote);
export const startNote = calls(notes.startNote);
export const editNote = calls(notes.editNote);
export const discardNote = calls(notes.discardNote);
export const signNote = calls(notes.signNote);
export const shareNote = calls(notes.shareNote);
export const addAddendum = calls(notes.addAddendum);
