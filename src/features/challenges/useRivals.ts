import { useEffect, useState } from 'react';
import { dealtOf, type Game } from '../../game/index.ts';
import { knownGames } from '../../play/choosing.ts';
import { useLibrary } from '../../ui/context.ts';
import { type Rival, rivalsAt } from './model/rivals.ts';

const NOBODY: readonly Rival[] = [];

/** Those whom the game on the table is played against, the latest first. Practice from the middle of a line has none. */
export function useRivals(game: Game): readonly Rival[] {
  const library = useLibrary();
  const [found, setFound] = useState<{ id: string; rivals: readonly Rival[] }>();
  const { id } = game;
  const dealt = dealtOf(game);
  useEffect(() => {
    if (dealt.origin !== 'own' && !dealt.board) return;
    let isCurrent = true;
    knownGames(library)
      .then((games) => rivalsAt(dealt, games, library))
      // Storage that fails has a notice of its own.
      .then(
        (rivals) => isCurrent && setFound({ id, rivals }),
        () => {},
      );
    return () => {
      isCurrent = false;
    };
  }, [id, dealt, library]);
  return found?.id === id ? found.rivals : NOBODY;
}
