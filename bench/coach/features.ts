import { DEFAULT_RULES, dailyDeal, PRESETS, type Winnable } from '../../src/rules/index.ts';
import { findWinnableDeal, solveDeal } from '../../src/solver/index.ts';
import { quantile, spreadOf, target, timed } from './figures.ts';
import type { Setup } from './setup.ts';

// These are not part of the protocol, so they run in this process.

const KINDS: readonly Winnable[] = ['winnable', 'winnable-without-shuffle'];

export function benchWinnable({ presets, deals }: Setup): void {
  const seeds = deals(40);
  for (const kind of KINDS) {
    console.log(`${kind} deals, ${seeds.length} seeds`);
    for (const preset of presets) {
      const runs = seeds.map((seed) => timed(() => findWinnableDeal(seed, PRESETS[preset], kind)));
      const times = runs.map(([, time]) => time);
      const found = runs.filter(([deal]) => deal).length;
      const met = found === seeds.length && quantile(times, 0.95) < 2000;
      target(met, `${preset}, 95% within 2 s`, `${found} found, ${spreadOf(times)}`);
    }
  }
}

export function benchDaily({ deals }: Setup): void {
  const everyDay: number[] = [];
  for (const day = new Date(2026, 0, 1, 12); day.getFullYear() <= 2035; day.setDate(day.getDate() + 1)) {
    everyDay.push(dailyDeal(day));
  }
  const days = everyDay.slice(0, deals(everyDay.length).length);
  const runs = days.map((deal) => timed(() => solveDeal(deal, DEFAULT_RULES)));
  const unsolved = days.filter((_, index) => runs[index][0] === null);
  console.log(`daily deals, ${days[0]} to ${days.at(-1)}: ${spreadOf(runs.map(([, time]) => time))}`);
  const figure = `${days.length - unsolved.length} of ${days.length}`;
  target(unsolved.length === 0, 'a winning line for each', [figure, ...unsolved].join(', not '));
}
