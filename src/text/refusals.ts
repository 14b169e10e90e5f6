import { t } from '@lingui/core/macro';
import { MAX_EVENTS, type Refusal } from '../game/index.ts';
import {
  type DealError,
  MAX_DEAL,
  MAX_SHUFFLES,
  RULE_CHOICES,
  RULE_WORDS,
  type RuleWordError,
} from '../rules/index.ts';
import { cardInSigns } from './cards.ts';
import { number, quoted } from './format.ts';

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

/** Why a deal number or a rule word is refused. Rule words and their values are notation, and are never translated. */
export function setupErrorText(error: DealError | RuleWordError): string {
  if (error.code === 'damaged-board') return t`The link’s board was cut short or changed.`;
  const given = quoted('value' in error ? error.value : error.word);
  switch (error.code) {
    case 'bad-deal':
      return t`${given} is not a deal number. Use a whole number from 1 to ${MAX_DEAL}.`;
    case 'unknown-word': {
      const words = RULE_WORDS.join(', ');
      return t`Unknown rule word ${given}. The rule words are ${words}.`;
    }
    case 'conflicting-word':
      return t`${given} is given twice, with different values.`;
    case 'bad-value': {
      const { word } = error;
      if (word === 'shuffles') return t`Unknown value ${given} for shuffles. Use 0 to ${MAX_SHUFFLES} or unlimited.`;
      const choices = RULE_CHOICES[word];
      const [first, second] = [choices.slice(0, -1).join(', '), choices[choices.length - 1]];
      return t`Unknown value ${given} for ${word}. Use ${first} or ${second}.`;
    }
  }
}
