import * as v from 'valibot';
import { observable } from '../../library/observable.ts';
import { settings } from '../../platform/settings.ts';
import { slot } from '../../platform/webStorage.ts';
import { type Draft, DraftSchema, emptyDraft, underRules } from './model/draft.ts';

// What the analysis board keeps on the device, so that neither a reload nor a closed tab loses a table half entered.

const NotesSchema = v.fallback(
  v.object({
    draft: v.optional(DraftSchema),
    /** The game link of the line last tried, and that of the address it was tried at. */
    tried: v.optional(v.object({ from: v.string(), line: v.string() })),
  }),
  {},
);

type Notes = v.InferOutput<typeof NotesSchema>;

const stored = slot('localStorage', 'analysis');

export const readNotes = (): Notes => v.parse(NotesSchema, stored.read());

export const writeNotes = (notes: Notes): void => void stored.write({ ...readNotes(), ...notes });

/** Every draft of this visit, the latest last, so that any change can be undone. */
export const drafts = observable<readonly Draft[]>([]);

export function currentDraft(): Draft {
  const latest = drafts.get().at(-1) ?? readNotes().draft;
  return latest ? underRules(latest, latest.rules) : emptyDraft(settings.get().rules);
}

export function changeDraft(draft: Draft): void {
  drafts.set([...(drafts.get().length > 0 ? drafts.get() : [currentDraft()]), draft]);
  writeNotes({ draft });
}

/** Gives the draft that is back, if there was a change to undo. */
export function undoDraft(): Draft | undefined {
  const draft = drafts.get().at(-2);
  if (!draft) return undefined;
  drafts.set(drafts.get().slice(0, -1));
  writeNotes({ draft });
  return draft;
}
