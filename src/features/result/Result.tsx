import './result.css';
import { t } from '@lingui/core/macro';
import { useCallback, useId, useMemo, useState } from 'react';
import { attemptResult, type Game, type GameResult, improvements, isTouched, positionsTo } from '../../game/index.ts';
import { type Best, bestAt } from '../../library/bests.ts';
import { gameSetAside } from '../../library/counting.ts';
import { withHelp } from '../../library/help.ts';
import { dailyDeal, isDaily, rulesName, shapeOf } from '../../rules/index.ts';
import { duration, number, sentences } from '../../text/format.ts';
import { helpText, homeText, laterTryText, verdictOf, whichResultText } from '../../text/results.ts';
import { takeawayText } from '../../text/review.ts';
import { rulesTitle, tableTitle } from '../../text/rules.ts';
import { useLibrary, useSettings, useTable } from '../../ui/context.ts';
import { type Action, Actions, Button, Icon, IconButton } from '../../ui/kit/buttons.tsx';
import { close, star } from '../../ui/kit/icons.ts';
import { WithCards } from '../../ui/kit/Suit.tsx';
import { Tiles } from '../../ui/kit/Tiles.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { useListing } from '../../ui/library/storageStates.tsx';
import { attempt } from '../../ui/library/useGameActions.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import type { Rival } from '../challenges/model/rivals.ts';
import { DailyEnding } from '../daily/DailyEnding.tsx';
import { useDaily } from '../daily/useDaily.ts';
import { lessonEnding } from '../lesson/guide.ts';
import { isLesson } from '../lesson/model/deals.ts';
import type { Reviews } from '../review/model/reviews.ts';
import { achievementText } from './achievementText.ts';
import { achievementsOf } from './model/achievements.ts';
import { resultActions } from './resultActions.ts';
import { useGivingWay } from './useGivingWay.ts';

/** A comparison goes by the player's best at the deal, which need not be this result. */
function bestText({ game, isFirstTry }: Best, result: GameResult): string {
  if (game.best.at !== result.at) return t`An earlier result was your best, and that one counts.`;
  return isFirstTry ? '' : laterTryText();
}

function Achievements({ game, result }: { game: Game; result: GameResult }) {
  const { clock: showsClock } = useSettings();
  const { listing } = useListing();
  const isFirstWin = improvements(game).find((one) => one.isWon)?.at === result.at;
  const achievements = useMemo(
    () => (listing && isFirstWin ? achievementsOf(game.id, listing, dailyDeal(new Date())) : []),
    [listing, game.id, isFirstWin],
  ).filter(({ kind }) => showsClock || kind !== 'best-time');
  if (achievements.length === 0) return null;
  return (
    <ul className="achievements">
      {achievements.map((achievement) => (
        <li key={achievement.kind}>
          <Icon svg={star} />
          <span>{achievementText(achievement, rulesTitle(rulesName(game.rules)))}</span>
        </li>
      ))}
    </ul>
  );
}

/** Someone who has just learned the game hears why to come back. */
function AfterLesson({ text }: { text: string }) {
  const { playToday } = useDaily();
  return (
    <>
      <p>{text}</p>
      <p className="note">{t`Every day brings a new deal, the same for everyone.`}</p>
      {playToday && <Actions actions={[playToday]} isPlain />}
    </>
  );
}

interface Props {
  readonly game: Game;
  readonly rival: Rival | undefined;
  readonly reviews: Reviews;
  readonly onShare: () => void;
  readonly onClose: () => void;
}

/** How the game on the table ended, one thing to learn from it, and one obvious way on. */
export function Result({ game, rival, reviews, onShare, onClose }: Props) {
  const [table, library] = [useTable(), useLibrary()];
  const { clock: showsClock } = useSettings();
  const { games, helpAt } = useListing().listing ?? {};
  const panel = useGivingWay(onClose);
  const [titleId, textId] = [useId(), useId()];
  const result = withHelp(attemptResult(game), helpAt?.(game));
  const { node: end, isWon, home, moves, shuffles, clock, help } = result;
  const lesson = isLesson(game) ? lessonEnding({ table, library }) : undefined;

  // Events that come later, such as a hint, change nothing of the line.
  const [line] = useState(game);
  const isReviewed = !lesson && !(line.help.autoplay !== undefined && help === 'assisted');
  const { value: review, error } = useLoaded(
    useCallback(
      async (signal) => (isReviewed ? reviews.review(line, end, () => {}, signal) : null),
      [reviews, line, end, isReviewed],
    ),
  );
  const pending = error ? t`The coach could not finish this review.` : t`Reviewing each move…`;

  const best = games && bestAt(game, games);
  const verdict = rival && best && verdictOf(best.game.best, rival.result, rival.name);

  const notes = sentences(whichResultText(game, result), help !== 'none' && helpText(help));
  const figures = [
    [t`Moves`, number(moves)],
    ...(showsClock ? [[t`Time`, duration(clock)] as const] : []),
    [t({ message: 'Shuffles', context: 'used in a game' }), number(shuffles)],
    ...(typeof review?.accuracy === 'number' ? [[t`Accuracy`, number(review.accuracy)] as const] : []),
  ] as const;

  const { nextDeal, share, playAgain, review: openReview } = resultActions(game, table, onShare);
  // A deal that opens lost has no move to review or to play again.
  const ways = isTouched(game) ? (isWon ? [nextDeal, playAgain] : [playAgain, nextDeal]) : [nextDeal];
  const aside = games && !lesson && gameSetAside(games, game.deal);
  if (aside)
    ways.splice(isWon ? 0 : 1, 0, { label: t`Go on with my game`, run: () => attempt(table.resume(aside.id)) });
  const compare = rival && { label: t`Compare`, run: () => go(href('compare', rival.game.id)) };
  const next: Action = compare ?? lesson?.next ?? ways[0];

  return (
    <section className="result" ref={panel} tabIndex={-1} aria-labelledby={titleId} aria-describedby={textId}>
      <IconButton icon={close} label={t`Show the board`} onClick={onClose} />
      <div className="result-body">
        <header>
          <h2 id={titleId}>{isWon ? t`You won!` : game.hasResigned ? t`You gave up` : t`No more moves`}</h2>
          {!lesson && <p className="note">{tableTitle(game)}</p>}
        </header>
        <div id={textId}>
          {!isWon && (
            <p className="result-near">
              <b>{homeText(home, game.rules)}</b>
              <progress aria-hidden="true" value={home} max={shapeOf(game.rules).cards.length} />
            </p>
          )}
          {notes && <p className="note">{notes}</p>}
          <Achievements game={game} result={result} />
          {verdict && <p className="result-verdict">{sentences(verdict.who, verdict.why, bestText(best, result))}</p>}
          {lesson && <AfterLesson text={lesson.text} />}
        </div>
        {isDaily(game) && game.origin === 'own' && <DailyEnding deal={game.deal} />}
        {!lesson && (
          <div className="result-coach row">
            <p aria-live={isWon ? undefined : 'polite'}>
              {isReviewed && <WithCards text={review ? takeawayText(review, positionsTo(game, end)) : pending} />}
            </p>
            {isTouched(game) && <Actions actions={[openReview]} isPlain />}
          </div>
        )}
        <details>
          <summary>{t`More`}</summary>
          <Tiles className="result-figures" figures={figures} />
          <Actions actions={ways.filter((action) => action !== next)} isPlain />
        </details>
      </div>
      <footer>
        <Button label={next.label} isPrimary onClick={next.run} />
        <Button label={share.label} onClick={share.run} />
      </footer>
    </section>
  );
}
