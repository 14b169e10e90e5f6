import { describe, expect, test, vi } from 'vitest';
import { helped, someGames, timedGame } from '../support/games.ts';
import { newLibrary } from '../support/library.ts';

const shown = (library) => library.listing.get().listing;
const idsOf = (games) => games.map(({ id }) => id);

describe('the listing', () => {
  test('has what is stored, saved since and still unsaved, and leaves out untouched deals', async () => {
    const library = newLibrary();
    await library.merge(someGames().slice(0, 2));
    await library.save(timedGame('saved', 'gaps: a win', 7));
    await library.save(timedGame('untouched', 'gaps: a win', 8, { cut: 119 }));
    library.setUnsaved([timedGame('unsaved', 'gaps: a win', 9, { cut: 118 })]);
    expect(idsOf(shown(library).games)).toEqual(['unsaved', 'saved', 'loss', 'first-win']);
  });

  test('follows another tab while it is watched', async () => {
    const library = newLibrary();
    const stop = library.listing.subscribe(() => {});
    await newLibrary(library.name).save(someGames()[0]);
    await vi.waitFor(() => expect(idsOf(shown(library).games)).toEqual(['first-win']));
    stop();
  });

  test('keeps a deleted game apart until it is put back, here or by a restore', async () => {
    const library = newLibrary();
    const games = someGames();
    await library.merge(games);
    await Promise.all([
      library.remove('loss'),
      library.remove('loss'),
      library.remove('open'),
      library.remove('never-stored'),
    ]);
    expect([shown(library).games.length, idsOf(shown(library).deleted)]).toEqual([3, ['loss', 'open']]);
    await library.putBack('loss');
    await library.merge([games[4]]);
    expect([shown(library).games.length, shown(library).deleted]).toEqual([5, []]);
  });
});

describe('help that the player has seen', () => {
  const peek = helped(timedGame('peek', 'gaps: a win', 1, { cut: 118 }), 'solution');
  const win = timedGame('win', 'gaps: a win', 2);

  test('outlives the deletion of its game, and travels with the logs', async () => {
    const [library, other] = [newLibrary(), newLibrary()];
    await library.merge([peek]);
    await library.remove('peek');
    await library.save(win);
    await other.merge(await library.logs());
    for (const device of [library, other]) {
      expect(await device.listed()).toMatchObject([{ id: 'win', best: { help: 'assisted' } }]);
      expect(await device.figures()).toMatchObject({ games: 1, assistedWins: 1, records: [] });
    }
  });

  test('leaves nothing behind when the game is put back, or was a friend’s', async () => {
    const library = newLibrary();
    await library.merge([peek]);
    await library.keep([{ ...peek, id: 'theirs' }]);
    for (const id of ['peek', 'shared-theirs']) await library.remove(id);
    await library.putBack('peek');
    expect(await library.storedIds()).toEqual(['peek']);
  });
});
