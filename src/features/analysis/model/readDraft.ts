import { fail, ok, startOf } from '../../../rules/index.ts';
import { type Read, readBoards } from '../../../share/index.ts';
import { tidy } from '../../../share/plainText.ts';
import { type Draft, draftOf, mendableIn } from './draft.ts';

/** The draft that a typed or pasted board makes of this one. It gives nothing if the text holds no board. */
export function readDraft(text: string, draft: Draft): Read<Draft> | undefined {
  const boards = readBoards(tidy(text));
  if (!boards) return undefined;
  const position = boards.ok ? startOf(boards.value[0]) : mendableIn(boards.error);
  if (!position) return boards.ok ? undefined : fail(boards.error);
  if (/=|\bshuffles ?:/i.test(text)) return ok(draftOf(position));
  // Cards alone tell the size and the Aces. The other rules stay as they were set.
  const { top, suits } = position.rules;
  const { top: _, ...set } = draft.rules;
  return ok(draftOf({ ...position, rules: { ...set, suits, ...(top && { top }) } }));
}
