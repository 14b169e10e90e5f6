import { useEffect, useState } from 'react';
import { dealtOf, type Game, isOwnAttempt } from '../../game/index.ts';
import { slot } from '../../platform/webStorage.ts';
import { makeChallengeFragment } from '../../share/index.ts';
import { useLibrary } from '../../ui/context.ts';
import { type Rival, rivalsAt } from './model/rivals.ts';

/** The id of the challenge that was last opened. Of several at one deal, it is the one that is played against. */
export const chosenChallenge = slot('localStorage', 'challenge');

const NOBODY: readonly Rival[] = [];

/** Those whom the game on the table is played against, the chosen one first. Practice from the middle of a line has none. */
export function useRivals(game: Game): readonly Rival[] {
  const library = useLibrary();
  const [found, setFound] = useState<{ id: string; rivals: readonly Rival[] }>();
  const { id } = game;
  const dealt = dealtOf(game);
  const isAttempt = isOwnAttempt(game);
  useEffect(() => {
    if (!isAttempt) return;
    let isCurrent = true;
    rivalsAt(library, dealt, chosenChallenge.read())
      // Storage that fails has a notice of its own.
      .then(
        (rivals) => isCurrent && setFound({ id, rivals }),
        () => {},
      );
    return () => {
      isCurrent = false;
    };
  }, [id, dealt, isAttempt, library]);
  return found?.id === id ? found.rivals : NOBODY;
}

/** The challenge that is being played, to travel with its game. Its id follows from its code, so it is kept only once. */
export const challengeFragments = (rivals: readonly Rival[]): string[] =>
  rivals.slice(0, 1).map(({ game, result, name }) => makeChallengeFragment(game, result, name));
