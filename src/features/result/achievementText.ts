import { plural, t } from '@lingui/core/macro';
import type { Achievement } from './model/achievements.ts';

/** `rules` is the name of the game's rules, which a record belongs to. */
export function achievementText(achievement: Achievement, rules: string): string {
  switch (achievement.kind) {
    case 'first-win':
      return t`Your first win!`;
    case 'first-of-rules':
      return t`Your first win at ${rules}`;
    case 'best-time':
      return t`Your best time at ${rules}`;
    case 'fewest-moves':
      return t`Your fewest moves at ${rules}`;
    case 'win-streak':
      return plural(achievement.length, { other: '# wins in a row' });
    case 'day-streak':
      return plural(achievement.length, { other: '# days in a row' });
  }
}
