import type { StoredGame } from '../../game/index.ts';
import type { Listing } from '../../library/listing.ts';
import { knownListing } from '../../play/knownListing.ts';
import { useLibrary } from '../../ui/context.ts';
import { attempt } from '../../ui/library/useGameActions.ts';

type Marking<Subject> = (notes: Listing['notes'], subject: Subject, at: number) => StoredGame[];

/** Stores the notes that one of the functions in `library/marks.ts` makes. It resolves to whether that worked. */
export function useMarking() {
  const library = useLibrary();
  return <Subject>(notesFor: Marking<Subject>, subject: Subject) =>
    attempt(knownListing(library).then(({ notes }) => library.merge(notesFor(notes, subject, Date.now()))));
}
