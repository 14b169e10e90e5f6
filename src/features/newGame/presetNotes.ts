import { select, t } from '@lingui/core/macro';
import type { Preset, RulesName } from '../../rules/index.ts';

// What New game says of each preset.

export function differenceText(name: RulesName): string {
  switch (name) {
    case 'gaps':
      return t`The classic game, with 3 shuffles.`;
    case 'mini':
      return t`Big cards up to 7, and 1 shuffle.`;
    case 'house-of-commons':
      return t`Cards up to 10, 2s may change rows, 1 shuffle.`;
    case 'montana':
      return t`2s may change rows, with 2 shuffles.`;
    case 'spaces':
      return t`Like Montana, but shuffled gaps fall at random.`;
    case 'addiction':
      return t`Like Spaces, with 3 shuffles at any time.`;
    case 'blue-moon':
      return t`Aces fix each row’s suit, with 2 shuffles.`;
    case 'red-moon':
      return t`Like Blue Moon, but the gaps start in front.`;
    case 'station':
      return t`Like Montana, but shuffled gaps go to the far end.`;
    case 'free-parking':
      return t`Gaps fill from both sides, with 2 shuffles at any time.`;
    case 'custom':
      return t`Choose each rule yourself.`;
  }
}

/** How a simple player fares in the benchmark. docs/coach.md has the figures. */
const EFFORTS: Record<Preset, { readonly moves: number; readonly level: 'easy' | 'medium' | 'hard' | 'hardest' }> = {
  gaps: { moves: 115, level: 'medium' },
  mini: { moves: 30, level: 'easy' },
  'house-of-commons': { moves: 55, level: 'hard' },
  montana: { moves: 100, level: 'hard' },
  spaces: { moves: 105, level: 'hardest' },
  addiction: { moves: 125, level: 'hard' },
  'blue-moon': { moves: 100, level: 'hardest' },
  'red-moon': { moves: 95, level: 'hard' },
  station: { moves: 110, level: 'hardest' },
  'free-parking': { moves: 175, level: 'medium' },
};

export function effortText(preset: Preset): string {
  const { moves, level } = EFFORTS[preset];
  return t`about ${moves} moves · ${select(level, { easy: 'easiest', medium: 'medium', hard: 'hard', other: 'very hard' })}`;
}
