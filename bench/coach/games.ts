import { openingPosition, PRESETS, type Preset, playStep, shufflesLeft } from '../../src/rules/index.ts';
import { chanceAfterShuffle } from '../../src/solver/chances.ts';
import { margin, mean, percent, quantile, reportMemory, spreadOf, target } from './figures.ts';
import { greedyPlayer, playGame, randomPlayer } from './players.ts';
import type { Program } from './program.ts';
import type { Setup } from './setup.ts';

const GAMES = 2000;
const GAMES_OF_OTHER_PRESETS = 1000;
/** Estimates are also compared in this many groups, lowest to highest, as errors could cancel in one mean. */
const BANDS = 3;

interface Estimate {
  readonly chance: number;
  readonly won: boolean;
}

/** Follows a program's lines. It is told each position and never the deal. */
async function followHints(program: Program, preset: Preset, deals: readonly number[]) {
  const times: number[] = [];
  const estimates: Estimate[] = [];
  let wins = 0;
  for (const deal of deals) {
    const chances: number[] = [];
    let reply = await program.ask(openingPosition(deal, PRESETS[preset]));
    times.push(reply.milliseconds);
    while (reply.shuffles) {
      chances.push(chanceAfterShuffle(reply.end));
      reply = await program.ask(playStep(reply.end, 'shuffle', deal));
      times.push(reply.milliseconds);
    }
    const won = reply.verdict === 'win';
    wins += Number(won);
    estimates.push(...chances.map((chance) => ({ chance, won })));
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
    const sample = deals(preset === 'gaps' ? GAMES : GAMES_OF_OTHER_PRESETS);
    const [random, greedy] = [randomPlayer, greedyPlayer].map((player) =>
      percent(mean(sample.map((deal) => Number(playGame(deal, PRESETS[preset], player).won)))),
    );
    const { rate, times, estimates } = await followHints(ours, preset, sample);
    const wins = `${percent(rate)} ± ${percent(margin(rate, sample.length))}`;
    console.log(`${preset}, ${sample.length} games: coach ${wins}, greedy ${greedy}, random ${random}`);
    if (other) console.log(`  the other program wins ${percent((await followHints(other, preset, sample)).rate)}`);
    if (preset === 'gaps') target(rate >= 0.98, 'following the hint wins 98%', percent(rate));
    const limit = PRESETS[preset].twos === 'free' ? 1.5 : 1;
    target(quantile(times, 0.95) < limit * 1000, `95% of answers under ${limit} s`, spreadOf(times));
    reportCalibration(estimates);
    const { error, text } = compare(await estimatesAfterGreedyPlay(ours, preset, sample));
    target(error <= 0.05, 'estimates within 5 points after greedy play', text);
  }
  reportMemory(ours.peakMegabytes());
}
