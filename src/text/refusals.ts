import { t } from '@lingui/core/macro';
import { MAX_EVENTS, type Refusal } from '../game/index.ts';
import { cardInSigns } from './cards.ts';
import { number } from './format.ts';

/** Why a command is refused. `turned` is for a board whose rows run down the screen. */
export function refusalText(refusal: Refusal, turned = false): string {
  const card = 'card' in refusal ? cardInSigns(refusal.card) : '';
  switch (refusal.code) {
    case 'ace':
      return t`Aces never move.`;
    case 'left-out':
      return t`${card} is not in this game.`;
    case 'needs-gap': {
      const leader = cardInSigns(refusal.card - 1);
      return turned ? t`${card} needs a gap below ${leader}.` : t`${card} needs a gap after ${leader}.`;
    }
    case 'needs-gap-before': {
      const [move, next] = [`${card}+`, cardInSigns(refusal.card + 1)];
      return t`${move} needs a gap before ${next}.`;
    }
    case 'needs-either-gap': {
      const [leader, next] = [cardInSigns(refusal.card - 1), cardInSigns(refusal.card + 1)];
      return turned
        ? t`${card} needs a gap below ${leader} or above ${next}.`
        : t`${card} needs a gap after ${leader} or before ${next}.`;
    }
    case 'never-before':
      return t`${card} cannot go before another card in this game.`;
    case 'resigned':
      return t`You gave up. Undo to play on.`;
    case 'cannot-resign':
      return t`There is no game to give up.`;
    case 'two-locked':
      return turned
        ? t`This 2 is locked: ${card} already starts a column.`
        : t`This 2 is locked: ${card} already starts a row.`;
    case 'two-needs-gap':
      return turned
        ? t`${card} needs a gap at the top of a column that takes it.`
        : t`${card} needs a gap at the start of a row that takes it.`;
    case 'two-needs-row':
      return t`${card} fits more than one gap, so it needs its row.`;
    case 'wrong-row': {
      const row = refusal.row + 1;
      return turned ? t`Column ${row} has no gap that takes ${card}.` : t`Row ${row} has no gap that takes ${card}.`;
    }
    case 'already-won':
      return t`The game is already won.`;
    case 'no-shuffles-left':
      return t`No shuffles are left.`;
    case 'moves-remain':
      return t`No shuffle while a move remains: ${card} can still move.`;
    case 'nothing-to-undo':
      return t`There is nothing to undo.`;
    case 'nothing-to-redo':
      return t`There is nothing to redo.`;
    case 'already-at-start':
      return t`The game is already at its start.`;
    case 'too-many-events': {
      const limit = number(MAX_EVENTS);
      return t`A game holds at most ${limit} events.`;
    }
  }
}
