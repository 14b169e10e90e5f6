import '../../ui/page/pages.css';
import './compare.css';
import { t } from '@lingui/core/macro';
import { useCallback, useState } from 'react';
import { finalNode, summarize } from '../../game/index.ts';
import { knownGames } from '../../play/choosing.ts';
import { resultText, rivalName } from '../../text/results.ts';
import { Select } from '../../ui/kit/fields.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { missingText } from '../../ui/library/faults.ts';
import { StorageWait } from '../../ui/library/storageStates.tsx';
import type { Route } from '../../ui/navigation/addresses.ts';
import { BackToGame, Page } from '../../ui/page/Page.tsx';
import { useServices } from '../../ui/services.ts';
import { Comparison } from './Comparison.tsx';
import { answersIn, isRevealed, isSettled } from './model/challenges.ts';
import { ownResult, rivalsAt } from './model/rivals.ts';

/** A game of the player's beside the challenges of its deal. */
export default function CompareScreen({ subject: id }: Route) {
  const { library, table } = useServices();
  const load = useCallback(async () => {
    await library.listing.refresh();
    const games = await knownGames(library);
    const isOnTable = table.current().id === id;
    const game = isOnTable ? table.current() : ((await library.open(id)).game ?? (await library.successorOf(id)));
    const rivals = game && game.origin !== 'shared' ? await rivalsAt(game, games, library) : [];
    return { game, games, rivals, isOnTable };
  }, [library, table, id]);
  const { value, error, retry } = useLoaded(load);
  const [chosen, setChosen] = useState<string>();

  function giveUp() {
    table.play({ type: 'help', kind: 'solution' });
    retry();
  }

  function content() {
    if (!value) return <StorageWait error={error} retry={retry} />;
    const { game, games, rivals, isOnTable } = value;
    if (!game) return <BackToGame text={missingText()} />;
    const rival = rivals.find((one) => one.game.id === chosen) ?? rivals[0];
    if (!rival) return <BackToGame text={t`There is no challenge of this deal to compare with.`} />;
    if (!isSettled(summarize(game)) && !isRevealed(answersIn(games).get(rival.game.id))) {
      return (
        <BackToGame
          text={t`Their game stays hidden until you finish or give up. If you give up, a later win of this deal counts as assisted.`}
        >
          {isOnTable && (
            <button type="button" className="button" onClick={giveUp}>
              {t`Give up and compare`}
            </button>
          )}
        </BackToGame>
      );
    }
    return (
      <>
        {rivals.length > 1 && (
          <Select
            label={t`Compare with`}
            options={rivals.map((one) => [
              one.game.id,
              `${rivalName(one.name)} · ${resultText(one.result, game.rules)}`,
            ])}
            value={rival.game.id}
            onChange={setChosen}
          />
        )}
        <Comparison game={game} result={ownResult(game, finalNode(game), games)} rival={rival} />
      </>
    );
  }

  return (
    <Page title={t`Challenge`}>
      <div className="compare">{content()}</div>
    </Page>
  );
}
