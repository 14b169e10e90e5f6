import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { isChallenge } from '../../library/identity.ts';
import { challengeTitle } from '../../text/results.ts';
import { summaryTitle } from '../../text/rules.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { useListing } from '../../ui/library/storageStates.tsx';
import { go, href } from '../../ui/navigation/addresses.ts';
import { LinkList } from '../../ui/page/LinkList.tsx';
import { playChallenge } from './arriving.ts';
import { answersIn, isRevealed } from './model/challenges.ts';

/** Progress lists the older ones among the player's games. */
const MOST_LISTED = 5;

/** Friends' challenges, those that wait first. Each leads to its board, or once it is played to its comparison. */
export function ChallengeList() {
  const [table, library] = [useTable(), useLibrary()];
  const games = useListing().listing?.games;
  const challenges = useMemo(() => {
    const answers = answersIn(games ?? []);
    return (games ?? [])
      .filter(isChallenge)
      .map((game) => ({ game, isDone: isRevealed(answers.get(game.id)) }))
      .sort((a, b) => Number(a.isDone) - Number(b.isDone))
      .slice(0, MOST_LISTED);
  }, [games]);
  // The comparison explains it if the challenge cannot be read.
  const play = (id: string) =>
    library
      .open(id)
      .then(({ game }) => (game ? playChallenge({ table, library }, game) : Promise.reject()))
      .catch(() => go(href('compare', id)));
  const items = challenges.map(({ game, isDone }) => ({
    label: challengeTitle(game.sender),
    note: `${summaryTitle(game)} · ${isDone ? t`Compare` : t`Your turn`}`,
    target: isDone ? href('compare', game.id) : () => play(game.id),
    isDone,
  }));
  return (
    <section className="panel">
      <h2>{t`Friends’ challenges`}</h2>
      {items.length > 0 ? (
        <LinkList items={items} />
      ) : (
        <p className="note">{t`Share a result to challenge a friend. Their challenges to you will be here.`}</p>
      )}
    </section>
  );
}
