import { openingPosition, PRESETS } from '../../src/rules/index.ts';
import { margin, percent, seconds, sum, target } from './figures.ts';
import type { Reply } from './program.ts';
import type { Setup } from './setup.ts';

const PUBLISHED_BLUE_MOON = 0.249;

const decided = (replies: readonly Reply[]) => replies.filter(({ verdict }) => verdict !== 'unknown').length;

/** The two programs take turns on each opening, so that a busy machine slows both alike. */
export async function benchVersus({ ours, other, deals }: Setup): Promise<void> {
  if (!other) {
    console.log('versus: skipped, as it needs --other');
    return;
  }
  const pairs: { mine: Reply; theirs: Reply }[] = [];
  for (const deal of deals(500)) {
    const position = openingPosition(deal, PRESETS.gaps);
    const [mine, theirs] = [await ours.ask(position), await other.ask(position)];
    const verdicts = [mine.verdict, theirs.verdict];
    if (verdicts.includes('win') && verdicts.includes('no-win')) throw new Error(`Deal ${deal} has a false no-win.`);
    pairs.push({ mine, theirs });
  }
  console.log(`versus, ${pairs.length} Gaps openings`);
  const proven = pairs.filter(({ theirs }) => theirs.verdict === 'no-win');
  const myTime = sum(proven.map(({ mine }) => mine.milliseconds));
  const theirTime = sum(proven.map(({ theirs }) => theirs.milliseconds));
  target(
    myTime <= theirTime / 3 && proven.every(({ mine }) => mine.verdict === 'no-win'),
    'the same no-win proofs in a third of the time',
    `${seconds(myTime)} against ${seconds(theirTime)} on ${proven.length} boards, ${(myTime / theirTime).toFixed(2)}`,
  );
  const [mine, theirs] = [decided(pairs.map((pair) => pair.mine)), decided(pairs.map((pair) => pair.theirs))];
  target(mine > theirs, 'more boards decided', `${mine} against ${theirs}`);
}

export async function benchBlueMoon({ ours, deals }: Setup): Promise<void> {
  const replies: Reply[] = [];
  for (const deal of deals(2000)) {
    replies.push(await ours.ask(openingPosition(deal, { ...PRESETS['blue-moon'], shuffles: 0 })));
  }
  const count = replies.length;
  const won = replies.filter(({ verdict }) => verdict === 'win').length / count;
  const undecided = 1 - decided(replies) / count;
  const error = margin(PUBLISHED_BLUE_MOON, count);
  console.log(`Blue Moon with no shuffle, ${count} deals`);
  target(Math.abs(won - PUBLISHED_BLUE_MOON) <= error, `24.9% ± ${percent(error)} winnable`, percent(won));
  target(undecided < 0.01, 'under 1% undecided', `${count - decided(replies)} deals, ${percent(undecided)}`);
}
