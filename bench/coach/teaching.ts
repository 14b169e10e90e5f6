import { levelMatters, PRESETS, type Preset } from '../../src/rules/index.ts';
import { HABITS, keepingRuns, levelRuns, mostCards } from './advice.ts';
import { lossesSaved, mean, percent, target } from './figures.ts';
import { type LookingPlayer, winsOf } from './lookingPlayer.ts';
import { isOneSided, type Setup } from './setup.ts';

// The advice was chosen on deals from 1,000,001, so the usual samples here are new to it.

const GAMES: Partial<Record<Preset, number>> = { gaps: 20_000, mini: 20_000 };
const GAMES_OF_OTHER_PRESETS = 8000;

const rateOf = (wins: readonly boolean[]) => percent(mean(wins.map(Number)));

/** Plays the deals with a player, and gives a way to compare it with itself after a change. */
function trial(preset: Preset, deals: readonly number[], player: LookingPlayer) {
  const before = winsOf(player, PRESETS[preset], deals);
  const after = (change: Partial<LookingPlayer>) => {
    const wins = winsOf({ ...player, ...change }, PRESETS[preset], deals);
    const { share, margin } = lossesSaved(before, wins);
    return { share, margin, text: `wins ${rateOf(wins)}, saves ${percent(share)} ± ${percent(margin)} of losses` };
  };
  return { rate: rateOf(before), after };
}

function benchLevel(preset: Preset, deals: readonly number[]): void {
  const fewer = [1, 10].map((ways) => trial(preset, deals, { ways, liking: mostCards }).rate);
  const { rate, after } = trial(preset, deals, { ways: 100, liking: mostCards });
  console.log(`  going for most cards at 1, 10 and 100 ways wins ${[...fewer, rate].join(', ')}`);
  const { share, margin, text } = after({ liking: levelRuns });
  if (preset === 'gaps') target(share >= 0.2, 'level runs save a fifth of losses at 100 ways', text);
  else if (levelMatters(PRESETS[preset])) target(share > margin, 'level runs gain at 100 ways', text);
  else console.log(`  level runs, which are not taught here, at 100 ways: ${text}`);
}

function benchHabits(preset: Preset, deals: readonly number[], ways: number): void {
  const { twos, early } = PRESETS[preset];
  const player = { ways, liking: mostCards };
  const { rate, after } = trial(preset, deals, player);
  console.log(`  habits at ${ways} ways in ${deals.length} games, against ${rate} with none`);
  const habits = twos === 'free' ? { ...HABITS, 'leave a 2 that other cards follow': keepingRuns } : HABITS;
  for (const [name, habit] of Object.entries(habits)) console.log(`    ${name}: ${after({ habit }).text}`);
  if (early === 'no') return;
  console.log(`    shuffle early when that keeps more cards: ${after({ shufflesEarly: true }).text}`);
  const careful = trial(preset, deals, { ...player, habit: keepingRuns });
  console.log(`    the same, if it already leaves those 2s: ${careful.after({ shufflesEarly: true }).text}`);
}

export function benchTeaching({ presets, deals }: Setup): void {
  for (const preset of presets.filter(isOneSided)) {
    const sample = deals(GAMES[preset] ?? GAMES_OF_OTHER_PRESETS);
    console.log(`${preset}, ${sample.length} games of a player that looks at random ways to end each round`);
    benchLevel(preset, sample);
    benchHabits(preset, sample, 10);
    if (preset === 'gaps') benchHabits(preset, deals(5000), 100);
  }
}
