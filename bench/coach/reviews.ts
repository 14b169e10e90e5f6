import { isMistake, PRESETS, type Preset, type Review } from '../../src/rules/index.ts';
import { reviewLine } from '../../src/solver/index.ts';
import { mean, percent, quantile, spreadOf, target, timed } from './figures.ts';
import { coachedPlayer, greedyPlayer, type Player, playGame, randomPlayer } from './players.ts';
import { isOneSided, type Setup } from './setup.ts';

/** Accuracy varies so much from game to game that ten say little, so a quick review gets more. */
const GAMES: Partial<Record<Preset, number>> = { gaps: 20, 'blue-moon': 60 };
const GAMES_OF_OTHER_PRESETS = 10;

const PLAYERS = {
  coach: () => coachedPlayer(1),
  'coach 80%': () => coachedPlayer(0.8),
  'coach 40%': () => coachedPlayer(0.4),
  greedy: () => greedyPlayer,
  random: () => randomPlayer,
};

function reviewsOf(preset: Preset, deals: readonly number[], makePlayer: () => Player) {
  const runs = deals.map((deal) => {
    const { positions, steps } = playGame(deal, PRESETS[preset], makePlayer());
    return timed(() => [...reviewLine(positions, steps)].at(-1) as Review);
  });
  const reviews = runs.map(([review]) => review);
  return {
    accuracy: mean(reviews.flatMap(({ accuracy }) => accuracy ?? [])),
    mistakes: reviews.flatMap(({ judgements }) => judgements.filter(isMistake)),
    times: runs.map(([, time]) => time),
  };
}

/** Reviews the games of players who differ in skill. Reviews are not part of the protocol, so they run in this process. */
export function benchReview({ presets, deals }: Setup): void {
  for (const preset of presets.filter(isOneSided)) {
    const sample = deals(GAMES[preset] ?? GAMES_OF_OTHER_PRESETS);
    const results = Object.values(PLAYERS).map((makePlayer) => reviewsOf(preset, sample, makePlayer));
    const [coach, mostly, partly, greedy, random] = results.map(({ accuracy }) => accuracy);
    const scores = Object.keys(PLAYERS).map((name, index) => `${name} ${results[index].accuracy.toFixed(1)}`);
    const times = results.flatMap((result) => result.times);
    const mistakes = results.flatMap((result) => result.mistakes);
    const lengths = mistakes.map(({ reason }) => reason.first.length);
    console.log(`review, ${sample.length} ${preset} games of each player. Accuracy: ${scores.join(', ')}`);
    console.log(`  ${mistakes.length} mistakes, ${percent(mean(mistakes.map(({ sure }) => Number(sure))))} sure`);
    console.log(`  moves in a reason: median ${quantile(lengths, 0.5)}, 9 in 10 at most ${quantile(lengths, 0.9)}`);
    target(coach >= 97, 'the coach scores 97', coach.toFixed(1));
    const lead = coach - Math.max(greedy, random);
    target(lead >= 20, 'and 20 more than the greedy and random players', lead.toFixed(1));
    const isOrdered = coach > mostly && mostly > partly && partly > random;
    target(isOrdered, 'mixed players in between, in order', `${mostly.toFixed(1)}, ${partly.toFixed(1)}`);
    target(quantile(times, 1) < 20_000, 'each under 20 s', spreadOf(times));
  }
}
