import { movesIn, openingPosition, PRESETS, type Preset, playStep, shufflesLeft } from '../../src/rules/index.ts';
import { chanceAfterShuffle } from '../../src/solver/chances.ts';
import { margin, mean, percent, quantile, reportMemory, spreadOf, target } from './figures.ts';
import { greedyPlayer, playGame, randomPlayer } from './players.ts';
import type { Program, Reply } from './program.ts';
import type { Setup } from './setup.ts';

/** A game of Mini takes so little time that its estimates can be checked to a point or two. */
const GAMES: Partial<Record<Preset, number>> = {
  mini: 8000,
  addiction: 500,
  station: 500,
  'free-parking': 500,
};
const GAMES_OF_OTHER_PRESETS = 1000;
/** Estimates are also compared in this many groups, lowest to highest, as errors could cancel in one mean. */
const BANDS = 3;
/**
 * So few games need a shuffle that a third of their estimates could be ± 8 points by luck alone. So each
 * is played on this many more times from its first shuffle, with other cards, for the estimates only. Several estimates
 * can share one game's outcome, so their intervals are somewhat too narrow.
 */
const REPLAYS = 4;
const DEALS_BETWEEN_REPLAYS = 10_000_000;

interface Estimate {
  readonly chance: number;
  readonly won: boolean;
}

/** Follows a program's lines on from its first, with the shuffles of a deal. It is told each position and never the deal. */
async function playOn(program: Program, first: Reply, deal: number) {
  const times: number[] = [];
  const chances: number[] = [];
  let reply = first;
  while (reply.shuffles) {
    chances.push(chanceAfterShuffle(reply.end));
    reply = await program.ask(playStep(reply.end, 'shuffle', deal));
    times.push(reply.milliseconds);
  }
  const won = reply.verdict === 'win';
  return { won, times, estimates: chances.map((chance) => ({ chance, won })) };
}

async function followHints(program: Program, preset: Preset, deals: readonly number[], replays = 0) {
  const times: number[] = [];
  const estimates: Estimate[] = [];
  let wins = 0;
  for (const deal of deals) {
    const first = await program.ask(openingPosition(deal, PRESETS[preset]));
    const game = await playOn(program, first, deal);
    wins += Number(game.won);
    times.push(first.milliseconds, ...game.times);
    estimates.push(...game.estimates);
    for (let replay = 1; replay <= replays; replay++)
      estimates.push(...(await playOn(program, first, deal + replay * DEALS_BETWEEN_REPLAYS)).estimates);
  }
  return { rate: wins / deals.length, times, estimates };
}

function compare(estimates: readonly Estimate[]) {
  const said = mean(estimates.map(({ chance }) => chance));
  const real = mean(estimates.map(({ won }) => Number(won)));
  const text = `said ${percent(said)}, won ${percent(real)} ± ${percent(margin(real, estimates.length))}`;
  return { error: Math.abs(said - real), text: `${text} of ${estimates.length}` };
}

function reportCalibration(estimates: readonly Estimate[]): void {
  if (estimates.length < BANDS) return;
  const sorted = estimates.toSorted((a, b) => a.chance - b.chance);
  const edge = (band: number) => Math.round((band * sorted.length) / BANDS);
  const bands = Array.from({ length: BANDS }, (_, band) => compare(sorted.slice(edge(band), edge(band + 1))));
  const whole = compare(sorted);
  target(
    [whole, ...bands].every(({ error }) => error <= 0.05),
    'estimates within 5 points, in all and by thirds',
    whole.text,
  );
  for (const band of bands) console.log(`           ${band.text}`);
}

/** A meter is mostly read in worse positions than the coach gets into: here, before a greedy player's last shuffle. */
async function estimatesAfterGreedyPlay(program: Program, preset: Preset, deals: readonly number[]) {
  const estimates: Estimate[] = [];
  for (const deal of deals) {
    const { positions } = playGame(deal, PRESETS[preset], greedyPlayer);
    const dealt = positions.findIndex((position) => shufflesLeft(position) === 0);
    if (dealt < 0) continue;
    const { verdict } = await program.ask(positions[dealt]);
    estimates.push({ chance: chanceAfterShuffle(positions[dealt - 1]), won: verdict === 'win' });
  }
  return estimates;
}

export async function benchGames({ ours, other, presets, deals }: Setup): Promise<void> {
  for (const preset of presets) {
    const sample = deals(GAMES[preset] ?? GAMES_OF_OTHER_PRESETS);
    const simpleGames = [randomPlayer, greedyPlayer].map((player) =>
      sample.map((deal) => playGame(deal, PRESETS[preset], player)),
    );
    const [random, greedy] = simpleGames.map((games) => percent(mean(games.map(({ won }) => Number(won)))));
    const moves = Math.round(mean(simpleGames[1].map(({ steps }) => movesIn(steps).length)));
    const { rate, times, estimates } = await followHints(ours, preset, sample, REPLAYS);
    const wins = `${percent(rate)} ± ${percent(margin(rate, sample.length))}`;
    console.log(
      `${preset}, ${sample.length} games: coach ${wins}, greedy ${greedy} in ${moves} moves, random ${random}`,
    );
    if (other) console.log(`  the other program wins ${percent((await followHints(other, preset, sample)).rate)}`);
    if (preset === 'gaps') target(rate >= 0.99, 'following the hint wins 99%', percent(rate));
    if (preset === 'free-parking') target(rate >= 0.98, 'following the hint wins 98%', percent(rate));
    const limit = PRESETS[preset].twos === 'free' ? 1.5 : 1;
    target(quantile(times, 0.95) < limit * 1000, `95% of answers under ${limit} s`, spreadOf(times));
    reportCalibration(estimates);
    const { error, text } = compare(await estimatesAfterGreedyPlay(ours, preset, sample));
    target(error <= 0.05, 'estimates within 5 points after greedy play', text);
  }
  reportMemory(ours.peakMegabytes());
}
