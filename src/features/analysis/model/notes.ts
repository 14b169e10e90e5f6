import * as v from 'valibot';
import { observable } from '../../../library/observable.ts';
import type { Services } from '../../../play/services.ts';
import { type Draft, DraftSchema, emptyDraft, underRules } from './draft.ts';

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

export const readNotes = ({ analysisNotes }: Services): Notes => v.parse(NotesSchema, analysisNotes.read());

export const writeNotes = (services: Services, notes: Notes): void =>
  void services.analysisNotes.write({ ...readNotes(services), ...notes });

/** Every draft of this visit, the latest last, so that any change can be undone. */
export const drafts = observable<readonly Draft[]>([]);

export function currentDraft(services: Services): Draft {
  const latest = drafts.get().at(-1) ?? readNotes(services).draft;
  return latest ? underRules(latest, latest.rules) : emptyDraft(services.settings.get().rules);
}

export function changeDraft(draft: Draft, services: Services): void {
  drafts.set([...(drafts.get().length > 0 ? drafts.get() : [currentDraft(services)]), draft]);
  writeNotes(services, { draft });
}

/** Gives the draft that is back, if there was a change to undo. */
export function undoDraft(services: Services): Draft | undefined {
  const draft = drafts.get().at(-2);
  if (!draft) return undefined;
  drafts.set(drafts.get().slice(0, -1));
  writeNotes(services, { draft });
  return draft;
}
