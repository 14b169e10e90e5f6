import { MAX_EVENTS, type Refusal } from '../game/index.ts';
import {
  type DealError,
  MAX_DEAL,
  MAX_SHUFFLES,
  RULE_CHOICES,
  RULE_WORDS,
  type RuleWordError,
} from '../rules/index.ts';
import { cardInSigns as sign } from './cards.ts';
import { number, quoted } from './format.ts';

/** Why a command is refused. `turned` is for a board whose rows run down the screen. */
export function refusalText(refusal: Refusal, turned = false): string {
  switch (refusal.code) {
    case 'ace':
      return 'Aces never move.';
    case 'needs-gap':
      return `${sign(refusal.card)} needs a gap ${turned ? 'below' : 'after'} ${sign(refusal.card - 1)}.`;
    case 'two-locked':
      return `This 2 is locked: ${sign(refusal.card)} already starts a row.`;
    case 'two-needs-gap':
      return `${sign(refusal.card)} needs a gap at the ${turned ? 'top' : 'start'} of a row that takes it.`;
    case 'two-needs-row':
      return `${sign(refusal.card)} fits more than one gap, so it needs its row.`;
    case 'wrong-row':
      return `Row ${refusal.row + 1} has no gap that takes ${sign(refusal.card)}.`;
    case 'already-won':
      return 'The game is already won.';
    case 'no-shuffles-left':
      return 'No shuffles are left.';
    case 'moves-remain':
      return `No shuffle while a move remains: ${sign(refusal.card)} can still move.`;
    case 'nothing-to-undo':
      return 'There is nothing to undo.';
    case 'nothing-to-redo':
      return 'There is nothing to redo.';
    case 'already-at-start':
      return 'The game is already at its start.';
    case 'too-many-events':
      return `A game holds at most ${number(MAX_EVENTS)} events.`;
  }
}

/** Why a deal number or a rule word is refused. */
export function setupErrorText(error: DealError | RuleWordError): string {
  switch (error.code) {
    case 'bad-deal':
      return `${quoted(error.value)} is not a deal number. Use a whole number from 1 to ${MAX_DEAL}.`;
    case 'unknown-word':
      return `Unknown rule word ${quoted(error.word)}. The rule words are ${RULE_WORDS.join(', ')}.`;
    case 'conflicting-word':
      return `${quoted(error.word)} is given twice, with different values.`;
    case 'bad-value': {
      const allowed = error.word === 'shuffles' ? [`0 to ${MAX_SHUFFLES}`, 'unlimited'] : RULE_CHOICES[error.word];
      return `Unknown value ${quoted(error.value)} for ${error.word}. Use ${allowed.join(' or ')}.`;
    }
  }
}
