import type { SavingActor } from '../../machines/saving.ts';
import { type Library, summarize } from '../game/index.ts';

/** The library as the player knows it: with the play that is still waiting to be saved. */
export function withUnsaved(library: Library, saving: SavingActor): Library {
  const unsaved = () => saving.getSnapshot().context.queue;
  return {
    ...library,

    async open(id) {
      const game = unsaved().find((queued) => queued.id === id);
      return game ? { status: 'whole', game } : library.open(id);
    },

    async list() {
      const listing = await library.list();
      const latest = unsaved().map(summarize).reverse();
      const others = listing.games.filter((stored) => !latest.some(({ id }) => id === stored.id));
      return { ...listing, games: [...latest, ...others] };
    },
  };
}
