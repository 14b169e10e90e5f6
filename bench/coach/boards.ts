import { openingPosition, PRESETS, type Rules } from '../../src/rules/index.ts';
import { margin, percent, quantile, reportMemory, seconds, sum, target } from './figures.ts';
import type { Program, Reply } from './program.ts';
import type { Setup } from './setup.ts';

const PUBLISHED_BLUE_MOON = 0.249;

const decided = (replies: readonly Reply[]) => replies.filter(({ verdict }) => verdict !== 'unknown').length;

const wonShare = (replies: readonly Reply[]) =>
  replies.filter(({ verdict }) => verdict === 'win').length / replies.length;
const undecidedShare = (replies: readonly Reply[]) => 1 - decided(replies) / replies.length;

/** Gives each program's replies. They take turns on each opening, so that a busy machine slows all alike. */
async function askInTurn(programs: readonly Program[], rules: Rules, deals: readonly number[]): Promise<Reply[][]> {
  const replies: Reply[][] = programs.map(() => []);
  for (const deal of deals) {
    for (const [index, program] of programs.entries())
      replies[index].push(await program.ask(openingPosition(deal, rules)));
    const verdicts = replies.map((list) => list.at(-1)?.verdict);
    if (verdicts.includes('win') && verdicts.includes('no-win')) throw new Error(`Deal ${deal} has a false no-win.`);
  }
  return replies;
}

/** Wins grow only slowly with effort, and more effort breaks the target for time. */
export async function benchOpenings({ ours, other, deals }: Setup): Promise<void> {
  const [mine, theirs] = await askInTurn(other ? [ours, other] : [ours], PRESETS.montana, deals(1000));
  const withMargin = (share: number) => `${percent(share)} ± ${percent(margin(share, mine.length))}`;
  console.log(`${mine.length} Montana openings`);
  target(wonShare(mine) >= 0.8, 'a win found in 80%', withMargin(wonShare(mine)));
  target(undecidedShare(mine) <= 0.15, 'at most 15% undecided', withMargin(undecidedShare(mine)));
  reportMemory(ours.peakMegabytes());
  if (!other) return;
  console.log(`  the other program wins ${percent(wonShare(theirs))} and leaves ${percent(undecidedShare(theirs))}`);
  const [myTime, theirTime] = [mine, theirs].map((replies) =>
    quantile(
      replies.map(({ milliseconds }) => milliseconds),
      0.95,
    ),
  );
  target(
    myTime <= theirTime * 1.5,
    '95% of answers within 1.5 times as long as the other takes',
    `${seconds(myTime)} against ${seconds(theirTime)}, ${(myTime / theirTime).toFixed(2)}`,
  );
}

export async function benchTwoSided({ ours, deals }: Setup): Promise<void> {
  const [replies] = await askInTurn([ours], PRESETS['free-parking'], deals(500));
  const lengths = replies.flatMap(({ verdict, moves }) => (verdict === 'win' ? moves : []));
  console.log(`${replies.length} Free Parking openings, whose wins have a median of ${quantile(lengths, 0.5)} moves`);
  target(
    wonShare(replies) >= 0.75,
    'a win found in 75%',
    `${percent(wonShare(replies))} ± ${percent(margin(wonShare(replies), replies.length))}`,
  );
}

export async function benchVersus({ ours, other, deals }: Setup): Promise<void> {
  if (!other) {
    console.log('versus: skipped, as it needs --other');
    return;
  }
  const [myReplies, theirReplies] = await askInTurn([ours, other], PRESETS.gaps, deals(500));
  const pairs = myReplies.map((mine, index) => ({ mine, theirs: theirReplies[index] }));
  console.log(`versus, ${pairs.length} Gaps openings`);
  const proven = pairs.filter(({ theirs }) => theirs.verdict === 'no-win');
  const myTime = sum(proven.map(({ mine }) => mine.milliseconds));
  const theirTime = sum(proven.map(({ theirs }) => theirs.milliseconds));
  target(
    myTime <= theirTime / 3 && proven.every(({ mine }) => mine.verdict === 'no-win'),
    'the same no-win proofs in a third of the time',
    `${seconds(myTime)} against ${seconds(theirTime)} on ${proven.length} boards, ${(myTime / theirTime).toFixed(2)}`,
  );
  const [mine, theirs] = [decided(myReplies), decided(theirReplies)];
  target(mine > theirs, 'more boards decided', `${mine} against ${theirs}`);
}

export async function benchBlueMoon({ ours, deals }: Setup): Promise<void> {
  const [replies] = await askInTurn([ours], { ...PRESETS['blue-moon'], shuffles: 0 }, deals(2000));
  const count = replies.length;
  const won = wonShare(replies);
  const undecided = undecidedShare(replies);
  const error = margin(PUBLISHED_BLUE_MOON, count);
  console.log(`Blue Moon with no shuffle, ${count} deals`);
  target(Math.abs(won - PUBLISHED_BLUE_MOON) <= error, `24.9% ± ${percent(error)} winnable`, percent(won));
  target(undecided < 0.01, 'under 1% undecided', `${count - decided(replies)} deals, ${percent(undecided)}`);
}
