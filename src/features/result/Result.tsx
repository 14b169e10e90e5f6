import './result.css';
import { plural, t } from '@lingui/core/macro';
import { useCallback, useEffect, useEffectEvent, useId, useMemo, useRef, useState } from 'react';
import { cursorOf, type Game, positionsTo } from '../../game/index.ts';
import { ownResult } from '../../library/counting.ts';
import { isDailyGame } from '../../play/choosing.ts';
import { dailyDeal, rulesName, shapeOf } from '../../rules/index.ts';
import { duration, number, sentences } from '../../text/format.ts';
import { helpText, homeText, verdictOf } from '../../text/results.ts';
import { noMistakeText } from '../../text/review.ts';
import { gameTitle, rulesTitle } from '../../text/rules.ts';
import { useSettings, useTable } from '../../ui/context.ts';
import { Actions, Button, Icon, IconButton } from '../../ui/kit/buttons.tsx';
import { close, star } from '../../ui/kit/icons.ts';
import { Tiles } from '../../ui/kit/Tiles.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { useListing } from '../../ui/library/storageStates.tsx';
import type { Rival } from '../challenges/model/rivals.ts';
import type { Reviews } from '../review/model/reviews.ts';
import { achievementText } from './achievementText.ts';
import { ParTable, turningText } from './CoachView.tsx';
import { achievementsOf } from './model/achievements.ts';
import { resultActions } from './resultActions.ts';

/** It is no modal, so that Undo and the menu stay in reach. It takes the focus, and gives way to the board. */
function useGivingWay(onClose: () => void) {
  const panel = useRef<HTMLElement>(null);
  const giveWay = useEffectEvent(onClose);
  useEffect(() => {
    const element = panel.current as HTMLElement;
    const stop = new AbortController();
    const { signal } = stop;
    const isOnBoard = ({ target }: Event) => Boolean((target as Element).closest?.('.board'));
    element.focus({ preventScroll: true });
    addEventListener('click', (event) => isOnBoard(event) && giveWay(), { signal });
    addEventListener('keyup', (event) => event.key === 'Tab' && isOnBoard(event) && giveWay(), { signal });
    element.addEventListener('keydown', ({ key }) => key === 'Escape' && giveWay(), { signal });
    return () => {
      stop.abort();
      if (document.activeElement === document.body) document.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();
    };
  }, []);
  return panel;
}

interface Props {
  readonly game: Game;
  readonly rival: Rival | undefined;
  readonly reviews: Reviews;
  readonly onShare: () => void;
  readonly onClose: () => void;
}

/** How the game on the table ended, and one obvious way on. */
export function Result({ game, rival, reviews, onShare, onClose }: Props) {
  const table = useTable();
  const { clock: showsClock } = useSettings();
  const games = useListing().listing?.games;
  const panel = useGivingWay(onClose);
  const [titleId, textId] = [useId(), useId()];
  const end = cursorOf(game);
  const result = ownResult(game, end, games ?? []);
  const { isWon, home, moves, shuffles, clock, help } = result;

  // Events that come later, such as a hint, change nothing of the line.
  const [line] = useState(game);
  const isCoachs = line.help.includes('autoplay');
  const { value: review, error } = useLoaded(
    useCallback(
      async (signal) => (isCoachs ? null : reviews.review(line, end, () => {}, signal)),
      [reviews, line, end, isCoachs],
    ),
  );
  const isWorking = review === undefined && !error;

  const isFirstWin = game.win?.node === end;
  const achievements = useMemo(
    () => (games && isFirstWin ? achievementsOf(game.id, games, dailyDeal(new Date())) : []),
    [games, game.id, isFirstWin],
  ).filter(({ kind }) => showsClock || kind !== 'best-time');
  const verdict = rival && verdictOf(result, rival.result, rival.name);
  const accuracy = review?.accuracy ?? null;
  const time = [t`Time`, duration(clock)] as const;
  const score = [t`Accuracy`, isWorking ? '…' : accuracy === null ? '–' : number(accuracy)] as const;
  const figures = [
    [t`Moves`, number(moves)],
    ...(showsClock ? [time] : []),
    [t({ message: 'Shuffles', context: 'used in a game' }), number(shuffles)],
    ...(isCoachs ? [] : [score]),
  ] as const;

  const actions = resultActions(game, table, onShare);
  const others = isWon
    ? [actions.nextDeal, actions.share, actions.review, actions.puzzles]
    : [actions.review, actions.sameDeal, actions.nextDeal, actions.share, actions.puzzles];
  const next = rival ? actions.compare : isWon && isDailyGame(game) ? actions.share : others[0];
  const all = shapeOf(game.rules).cards.length;

  return (
    <section className="result" ref={panel} tabIndex={-1} aria-labelledby={titleId} aria-describedby={textId}>
      <IconButton icon={close} label={t`Show the board`} onClick={onClose} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control that could take the focus */}
      <div className="result-body" tabIndex={0}>
        <header>
          <h2 id={titleId}>{isWon ? t`You won!` : homeText(home, game.rules)}</h2>
          <p className="note">{game.origin === 'practice' ? `${gameTitle(game)} · ${t`Practice`}` : gameTitle(game)}</p>
        </header>
        <div id={textId}>
          {!isWon && (
            <p>
              {plural(all - home, {
                one: 'No move is left, # card short of a win.',
                other: 'No move is left, # cards short of a win.',
              })}
            </p>
          )}
          {achievements.length > 0 && (
            <ul className="achievements">
              {achievements.map((achievement) => (
                <li key={achievement.kind}>
                  <Icon svg={star} />
                  <span>{achievementText(achievement, rulesTitle(rulesName(game.rules)))}</span>
                </li>
              ))}
            </ul>
          )}
          {verdict && <p className="result-verdict">{sentences(verdict.who, verdict.why)}</p>}
          <Tiles className="result-figures" figures={figures} />
          {help !== 'none' && <p className="note">{helpText(help)}</p>}
        </div>
        {!isCoachs && (
          <div className="result-coach" aria-live={isWon ? undefined : 'polite'}>
            {review && !isWon && <p>{turningText(review, positionsTo(game))}</p>}
            {review && isWon && accuracy === null && (
              <p className="note">{noMistakeText(review, positionsTo(game)[0])}</p>
            )}
            {review && <ParTable rounds={review.rounds} />}
            {!review && (
              <p className="note">{isWorking ? t`Reviewing each move…` : t`The coach could not finish this review.`}</p>
            )}
          </div>
        )}
      </div>
      <footer>
        <Button label={next.label} isPrimary onClick={next.run} />
        <Actions actions={others.filter((action) => action !== next)} isPlain />
      </footer>
    </section>
  );
}
