import { createContext, use } from 'react';
import type { Note } from '@core/care/notes/contract';

interface OpenTool {
  /** Call it after a save. The focus returns to the note. */
  close: () => void;
  /** Adds a line to the tool's section of the note. */
  write: (text: string) => void;
}

export const ToolContext = createContext<OpenTool | null>(null);

export function useTool(): OpenTool {
  const tool = use(ToolContext);
  if (!tool) throw new Error('This belongs beside a note');
  return tool;
}

/** For the cards at the places `after-visit` and `below-note`. */
export const SignedNoteContext = createContext<Note | null>(null);
