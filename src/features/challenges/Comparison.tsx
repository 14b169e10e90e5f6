import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { type Game, type GameResult, homeByMove } from '../../game/index.ts';
import { shapeOf } from '../../rules/index.ts';
import { duration, number } from '../../text/format.ts';
import { helpName, laterTryText, rivalName, verdictOf } from '../../text/results.ts';
import { gameTitle } from '../../text/rules.ts';
import { useSettings } from '../../ui/context.ts';
import { Button, LinkButton } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { href } from '../../ui/navigation/addresses.ts';
import { LocalNote } from '../../ui/sharing/ShareForm.tsx';
import { Curves } from './Curves.tsx';
import type { Rival } from './model/rivals.ts';
import { ResultMessage } from './ResultMessage.tsx';

type Measure = readonly [name: string, value: (result: GameResult) => string];

interface Props {
  readonly game: Game;
  readonly result: GameResult;
  readonly isFirstTry: boolean;
  readonly rival: Rival;
  readonly onPlay: () => void;
}

export function Comparison({ game, result, isFirstTry, rival, onPlay }: Props) {
  const [isSending, setIsSending] = useState(false);
  const { who, why } = verdictOf(result, rival.result, rival.name);
  const name = rivalName(rival.name);
  const time: Measure = [t`Time`, ({ clock }) => (clock > 0 ? duration(clock) : '–')];
  const measures: Measure[] = [
    [t`Result`, ({ isWon, isOver }) => (isWon ? t`Won` : isOver ? t`Not won` : t`Unfinished`)],
    [t`Cards in place`, ({ home }) => number(home)],
    [t({ message: 'Shuffles', context: 'used in a game' }), ({ shuffles }) => number(shuffles)],
    [t`Moves`, ({ moves }) => number(moves)],
    ...(useSettings().clock ? [time] : []),
    [t`Help`, ({ help }) => helpName(help)],
  ];
  return (
    <>
      <section className="panel comparison">
        <header>
          <p className="note">{gameTitle(game)}</p>
          <h2>{who}</h2>
          <p>{why}</p>
          {!isFirstTry && <p className="note">{laterTryText()}</p>}
        </header>
        <table>
          <thead>
            <tr>
              <td />
              <th scope="col">{t`You`}</th>
              <th scope="col">{name}</th>
            </tr>
          </thead>
          <tbody>
            {measures.map(([measure, value]) => (
              <tr key={measure}>
                <th scope="row">{measure}</th>
                <td>{value(result)}</td>
                <td>{value(rival.result)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <div className="actions">
          {result.moves > 0 && <Button label={t`Send yours back`} isPrimary onClick={() => setIsSending(true)} />}
          <LinkButton label={t`Watch their replay`} href={href('replay', rival.game.id)} />
          <Button label={t`Play again`} onClick={onPlay} />
        </div>
        {!result.isWon && rival.result.isWon && (
          <p className="note">{t`If you watch their win and then win this deal, it counts as won with the solution.`}</p>
        )}
      </section>
      <Curves
        mine={homeByMove(game, result.node)}
        theirs={rival.homeByMove}
        name={name}
        cards={shapeOf(game.rules).cards.length}
      />
      <p className="note">{t`Every move of both games has been checked. Time and help are taken on trust.`}</p>
      {isSending && (
        <Dialog title={t`Share`} onClose={() => setIsSending(false)}>
          <ResultMessage game={game} result={result} />
          <LocalNote />
        </Dialog>
      )}
    </>
  );
}
