import { t } from '@lingui/core/macro';
import {
  type DealError,
  MAX_DEAL,
  MAX_SHUFFLES,
  RULE_CHOICES,
  RULE_WORDS,
  type RuleWordError,
} from '../rules/index.ts';
import { quoted } from './quoting.ts';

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

export const badLinkText = (cause: string): string => `${t`This link cannot be opened.`} ${cause}`;
