import * as v from 'valibot';
import { observable } from '../../library/observable.ts';
import { settings } from '../../platform/settings.ts';
import { slot } from '../../platform/webStorage.ts';
import { type Draft, DraftSchema, emptyDraft, isEmpty, isSameDraft, underRules } from './model/draft.ts';

// What the analysis board keeps on the device, so that neither a reload nor a closed tab loses a table half entered.

const NotesSchema = v.fallback(
  v.object({
    draft: v.optional(DraftSchema),
    /** The drafts before it, the latest last, so that any change can be undone. */
    earlier: v.optional(v.array(DraftSchema)),
    /** The player's own draft, while a position from elsewhere lies untouched in its place. */
    own: v.optional(DraftSchema),
    /** What was last tried, and the game link of the address. Earlier releases kept only a `line`, as a game link. */
    tried: v.optional(v.object({ from: v.string(), game: v.optional(v.string()), line: v.optional(v.string()) })),
  }),
  {},
);

type Notes = v.InferOutput<typeof NotesSchema>;

/** Enough to undo three whole tables, card by card. */
const MOST_EARLIER = 160;

const stored = slot('localStorage', 'analysis');

export const readNotes = (): Notes => v.parse(NotesSchema, stored.read());

export const writeNotes = (notes: Notes): void => void stored.write({ ...readNotes(), ...notes });

type Drafts = Omit<Notes, 'tried'>;

/** The drafts since the first change of this visit. They last even if the browser refuses to store them. */
export const drafts = observable<Drafts | undefined>(undefined);

export function currentDrafts() {
  const { draft, earlier = [], own } = drafts.get() ?? readNotes();
  return { draft: draft ? underRules(draft, draft.rules) : emptyDraft(settings.get().rules), earlier, own };
}

function keep(next: Drafts): void {
  drafts.set(next);
  writeNotes(next);
}

export function changeDraft(next: Draft, own?: Draft): void {
  const { draft, earlier } = currentDrafts();
  keep({ draft: next, earlier: [...earlier, draft].slice(-MOST_EARLIER), own });
}

/** Puts a position from elsewhere in the editor, and keeps the way back to the cards that the player entered. */
export function bringDraft(next: Draft): void {
  const { draft, own = draft } = currentDrafts();
  if (!isSameDraft(next, draft)) changeDraft(next, isEmpty(own) || isSameDraft(next, own) ? undefined : own);
}

/** Gives the draft that is back, if there was a change to undo. */
export function undoDraft(): Draft | undefined {
  const { earlier } = currentDrafts();
  const draft = earlier.at(-1);
  if (draft) keep({ draft, earlier: earlier.slice(0, -1), own: undefined });
  return draft;
}
