import type { Library } from '../library/library.ts';
import type { Listing } from '../library/listing.ts';

/** The listing as last read, which is at once, or else as storage has it now. */
export async function knownListing({ listing }: Library): Promise<Listing> {
  if (!listing.get().listing) await listing.refresh();
  return listing.get().listing as Listing;
}

/** For callers that make do with the game on the table when storage fails. */
export const listingOrNone = (library: Library): Promise<Listing | undefined> =>
  knownListing(library).catch(() => undefined);
