import './result.css';
import { plural, t } from '@lingui/core/macro';
import { useCallback, useEffect, useEffectEvent, useId, useMemo, useRef, useState } from 'react';
import { attemptResult, type Game, type GameResult, improvements, isTouched, positionsTo } from '../../game/index.ts';
import { type Best, bestAt } from '../../library/bests.ts';
import { openingOf, withHelp } from '../../library/help.ts';
import { dailyDeal, isDaily, rulesName, shapeOf } from '../../rules/index.ts';
import { duration, number, sentences } from '../../text/format.ts';
import { helpText, homeText, laterTryText, verdictOf, whichResultText } from '../../text/results.ts';
import { noMistakeText } from '../../text/review.ts';
import { gameTitle, rulesTitle } from '../../text/rules.ts';
import { useSettings, useTable } from '../../ui/context.ts';
import { Actions, Button, Icon, IconButton } from '../../ui/kit/buttons.tsx';
import { close, star } from '../../ui/kit/icons.ts';
import { Tiles } from '../../ui/kit/Tiles.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { useListing } from '../../ui/library/storageStates.tsx';
import { go, href } from '../../ui/navigation/addresses.ts';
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

/** A comparison goes by the player's best at the deal, which need not be this result. */
function bestText({ game, isFirstTry }: Best, result: GameResult): string {
  if (game.best.at !== result.at) return t`An earlier result was your best, and that one counts.`;
  return isFirstTry ? '' : laterTryText();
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
  const { listing } = useListing();
  const { games, help: helpAt } = listing ?? {};
  const panel = useGivingWay(onClose);
  const [titleId, textId] = [useId(), useId()];
  const result = withHelp(attemptResult(game), helpAt?.get(openingOf(game)));
  const { node: end, isWon, home, moves, shuffles, clock, help } = result;

  // Events that come later, such as a hint, change nothing of the line.
  const [line] = useState(game);
  const isCoachs = line.help.autoplay !== undefined && help === 'assisted';
  const { value: review, error } = useLoaded(
    useCallback(
      async (signal) => (isCoachs ? null : reviews.review(line, end, () => {}, signal)),
      [reviews, line, end, isCoachs],
    ),
  );
  const isWorking = review === undefined && !error;

  const isFirstWin = improvements(game).find((one) => one.isWon)?.at === result.at;
  const achievements = useMemo(
    () => (listing && isFirstWin ? achievementsOf(game.id, listing, dailyDeal(new Date())) : []),
    [listing, game.id, isFirstWin],
  ).filter(({ kind }) => showsClock || kind !== 'best-time');
  const best = games && bestAt(game, games);
  const verdict = rival && best && verdictOf(best.game.best, rival.result, rival.name);
  const which = whichResultText(game, result);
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
  const { nextDeal, share, sameDeal, puzzles } = actions;
  // A deal that opens lost has no move to review or to play again.
  const afterLoss = isTouched(game) ? [actions.review, sameDeal, nextDeal, share, puzzles] : [nextDeal, puzzles];
  const others = isWon ? [nextDeal, share, actions.review, puzzles] : afterLoss;
  const compare = rival && { label: t`Compare`, run: () => go(href('compare', rival.game.id)) };
  const next = compare ?? (isWon && isDaily(game) ? share : others[0]);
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
          {which && <p className="note">{which}</p>}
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
          {verdict && <p className="result-verdict">{sentences(verdict.who, verdict.why, bestText(best, result))}</p>}
          <Tiles className="result-figures" figures={figures} />
          {help !== 'none' && <p className="note">{helpText(help)}</p>}
        </div>
        {!isCoachs && (
          <div className="result-coach" aria-live={isWon ? undefined : 'polite'}>
            {review && !isWon && <p>{turningText(review, positionsTo(game, end))}</p>}
            {review && isWon && accuracy === null && (
              <p className="note">{noMistakeText(review, positionsTo(game, end)[0])}</p>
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
