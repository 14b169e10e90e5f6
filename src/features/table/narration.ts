import { plural, t } from '@lingui/core/macro';
import { useEffect, useEffectEvent } from 'react';
import type { GameEmitted } from '../../../machines/game.ts';
import { currentNode, cursorOf, type Game, lastEvent, movesTo, positionOf, winningClock } from '../../game/index.ts';
import { settings } from '../../platform/settings.ts';
import { cardsHome, finishingLine, legalMoves, type Phase, type Position, shufflesLeft } from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { duration } from '../../text/format.ts';
import { refusalText } from '../../text/refusals.ts';
import { setupTitle } from '../../text/rules.ts';
import { placeOf } from '../../text/steps.ts';
import { stepText } from '../../ui/board/labels.ts';
import { cellsOf, marksOf } from '../../ui/board/marks.ts';
import type { Remarks } from '../../ui/board/useRemarks.ts';
import { useTurned } from '../../ui/board/view.ts';
import { useTable } from '../../ui/context.ts';

// The course of a game in words, for the status line and for a screen reader.

function stuckText(position: Position): string {
  const [shuffles, kept] = [shufflesLeft(position), cardsHome(position)];
  const state = Number.isFinite(shuffles)
    ? plural(shuffles, { one: 'Stuck, with # shuffle left.', other: 'Stuck, with # shuffles left.' })
    : t`Stuck, with unlimited shuffles.`;
  return `${state} ${plural(kept, { 0: 'No card is in a run yet.', one: 'The card in a run stays.', other: 'The cards in runs stay.' })}`;
}

function wonText(game: Game, showClock: boolean): string {
  const [moves, time] = [movesTo(currentNode(game)), duration(winningClock(game))];
  return showClock
    ? plural(moves, { one: `You won in # move, ${time}!`, other: `You won in # moves, ${time}!` })
    : plural(moves, { one: 'You won in # move!', other: 'You won in # moves!' });
}

/** What there is to say of a game's phase, if anything. */
export function phaseText(game: Game, phase: Phase, showClock: boolean): string {
  switch (phase) {
    case 'playing':
      return finishingLine(positionOf(game)) ? t`The rest falls into place.` : '';
    case 'stuck':
      return stuckText(positionOf(game));
    case 'lost':
      return game.hasResigned ? refusalText({ code: 'resigned' }) : t`Lost: no move or shuffle is left.`;
    case 'won':
      return wonText(game, showClock);
  }
}

/** What the last event did to the board, in one announcement. */
function changeText(before: Game, game: Game, turned: boolean): string {
  const { step, position } = currentNode(game);
  if (lastEvent(game).type !== 'undone') {
    return step ? stepText(positionOf(before), step, position, turned) : t`Back at the start of the deal.`;
  }
  const undone = currentNode(before).step;
  if (undone === null) return t`Undone: the restart.`;
  if (undone === 'shuffle') return t`Undone: the shuffle.`;
  const [card, { row, column }] = [cardInSigns(undone.card), placeOf(position.cells.indexOf(undone.card))];
  return t`Undone: ${card} back to row ${row}, column ${column}.`;
}

/** Tells the player, once, what the game's machine did or refused. */
export function useNarration({ say, announce }: Remarks): void {
  const table = useTable();
  const turned = useTurned();

  function announceWithPhase(change: string) {
    const { game, phase } = table.game.getSnapshot().context;
    const words = `${change} ${phaseText(game, phase, settings.get().clock)}`.trim();
    if (words) announce(words);
  }

  const narrate = useEffectEvent((event: GameEmitted) => {
    if (event.type === 'refused') {
      const position = positionOf(table.current());
      const pointed = event.refusal.code === 'moves-remain' ? cellsOf(position, legalMoves(position)[0]) : [];
      return say({ text: refusalText(event.refusal, turned), tone: 'warning', marks: marksOf('hint', pointed) });
    }
    const { game } = event;
    if (event.type === 'dealt' || game.id !== event.before.id) {
      const title = setupTitle(game);
      if (game.board) return announceWithPhase(t`The position is on the table.`);
      return announceWithPhase(event.type === 'dealt' ? t`New game. ${title}.` : t`${title} is on the table.`);
    }
    if (cursorOf(game) === cursorOf(event.before)) {
      if (game.hasResigned !== event.before.hasResigned)
        announceWithPhase(game.hasResigned ? '' : t`The game goes on.`);
      return;
    }
    announceWithPhase(
      event.type === 'loaded'
        ? t`The board has changed to follow the saved game.`
        : changeText(event.before, game, turned),
    );
  });

  const greet = useEffectEvent(() => announceWithPhase(''));
  useEffect(() => {
    greet();
    return table.game.on('*', (event) => narrate(event)).unsubscribe;
  }, [table]);
}
