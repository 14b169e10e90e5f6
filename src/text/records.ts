import type { Origin, Summary } from '../game/index.ts';
import { counted, duration, longDate, number, percent, shortDate } from './format.ts';

export const history = {
  result: 'Result',
  rules: 'Rules',
  all: 'All',
  count: (games: number) => counted(games, 'game'),
  empty: 'No games yet. Every game you play or keep will be here.',
  noMatch: 'No game matches these filters.',
  clearFilters: 'Show all games',
  origins: { own: '', shared: 'Shared with you', practice: 'Practice' } satisfies Record<Origin, string>,
  assisted: 'Assisted',
  onTable: 'On the table',
  facts: ({ moves, shuffles, clock }: Summary) =>
    [counted(moves, 'move'), counted(shuffles, 'shuffle'), ...(clock > 0 ? [duration(clock)] : [])].join(' · '),
  resume: 'Resume',
  watch: 'Watch',
  retry: 'Retry',
  share: 'Share',
  remove: 'Delete',
  removed: (deal?: number) => `${deal === undefined ? 'The game' : `Deal ${deal}`} was deleted.`,
  putBack: 'Undo delete',
  failed: 'That did not work, as storage is full or not answering. Nothing was changed.',
};

export const statistics = {
  rules: 'Rules',
  all: 'All rules',
  empty: 'Nothing to count yet. A game counts once you win it, lose it, or leave it for another.',
  games: 'Games',
  wins: 'Wins',
  winRate: 'Win rate',
  cleanWins: 'Wins without undo or hints',
  assistedWins: 'Assisted wins',
  streak: 'Current streak',
  bestStreak: 'Best streak',
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  none: '–',
  byShuffles: 'Wins by shuffles used',
  shuffles: (count: number, orMore: boolean) => (orMore ? `${number(count)} or more` : counted(count, 'shuffle')),
  trend: 'Win rate over time',
  trendNote: (games: number) => `Each point is the win rate of up to ${number(games)} games before it.`,
  trendSummary: (from: { at: number; rate: number }, to: { at: number; rate: number }) =>
    `From ${percent(from.rate)} on ${shortDate(from.at)} to ${percent(to.rate)} on ${shortDate(to.at)}.`,
  method:
    'Each game counts once, by its first win. A game left unfinished for another counts as not won. Untouched deals, practice and shared games are left out, and assisted wins set no record.',
};

export const daily = {
  intro: 'Everyone gets the same cards each day. Missed a day? Win it later and it still counts.',
  rules: (name: string) => `Rules: ${name}, as last chosen in New game.`,
  playToday: 'Play today’s deal',
  streak: 'Day streak',
  bestStreak: 'Best streak',
  wonThisMonth: 'Won this month',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  day: (date: Date, state: string) => `${longDate(date)}, ${state}`,
  states: { won: 'won', tried: 'played, not won', open: 'not played' },
};
