import {
  type Evaluation,
  type Judgement,
  type Position,
  type Review,
  type Step,
  shufflesLeft,
} from '../rules/index.ts';
import { Analyst, type Finding, TOLERANCE, winCarriedOver } from './analyst.ts';
import { chanceAfterShuffle } from './chances.ts';

/** Between two positions that the search cannot settle, no more than this many steps go without a search. */
const LONGEST_UNSEARCHED = 8;
/** Each snapshot copies the whole review, so a long line gets no more of them than a short one. */
const SNAPSHOTS = 100;

/**
 * Works from the last position to the first. Within a round the best chance can only fall, so where it is the same
 * at two positions it is the same between them, and halving finds each fall with few searches.
 */
class Reviewer {
  private readonly positions: readonly Position[];
  private readonly steps: readonly Step[];
  private readonly analyst: Analyst;
  private readonly findings = new Map<number, Finding>();
  private readonly evaluations: (Evaluation | null)[];
  private readonly latestFirst: Judgement[] = [];
  private finished = 0;

  constructor(positions: readonly Position[], steps: readonly Step[]) {
    this.positions = positions;
    this.steps = steps;
    this.analyst = new Analyst(steps.length);
    this.evaluations = positions.map(() => null);
  }

  get progress(): number {
    return this.finished / this.positions.length;
  }

  snapshot(): Review {
    const judgements = [...this.latestFirst].reverse();
    return { evaluations: [...this.evaluations], judgements, progress: this.progress };
  }

  /** Pauses each time it has finished some positions. */
  *work(): Generator<void> {
    for (let last = this.steps.length; last >= 0; ) {
      const first = last === 0 ? 0 : this.steps.lastIndexOf('shuffle', last - 1) + 1;
      const ending = this.findingAt(last);
      if (last < this.steps.length) this.judgeShuffle(last, ending);
      this.finish(last, ending);
      yield;
      if (first < last) yield* this.fillBetween(first, last, ending);
      last = first - 1;
    }
  }

  /** Finishes the positions from `first` up to `last`, which is finished already. Gives what is known of `first`. */
  private *fillBetween(first: number, last: number, atLast: Finding): Generator<void, Finding> {
    const atFirst = atLast.verdict === 'win' ? atLast : this.findingAt(first);
    const isLevel = atFirst.settled && atFirst.chance <= atLast.chance && atFirst.verdict === atLast.verdict;
    const isMurky = !atFirst.settled && !atLast.settled && last - first <= LONGEST_UNSEARCHED;
    if (last - first > 1 && !isLevel && !isMurky) {
      const middle = (first + last) >> 1;
      return yield* this.fillBetween(first, middle, yield* this.fillBetween(middle, last, atLast));
    }
    for (let index = last - 1; index > first; index--) this.finish(index, isLevel ? atFirst : atLast);
    // Only a settled position can show that the move into it lost something. Any other fall may be the search's own.
    if (atLast.settled) this.judge(first, atFirst, atLast.chance, 0);
    // The moves that were played were there to be seen, so a position is worth at least what they led to.
    const known = { ...atFirst, chance: Math.max(atFirst.chance, atLast.chance) };
    this.finish(first, known);
    yield;
    return known;
  }

  private findingAt(index: number): Finding {
    const known = this.findings.get(index);
    if (known) return known;
    const finding = this.analyst.assess(this.positions[index]);
    let carried: Finding | undefined = finding;
    for (let at = index; carried && !this.evaluations[at]; at++) {
      this.findings.set(at, carried);
      const step = this.steps[at];
      carried = step && step !== 'shuffle' ? winCarriedOver(carried, step, this.positions[at + 1]) : undefined;
    }
    return finding;
  }

  private judgeShuffle(index: number, before: Finding): void {
    const expected = chanceAfterShuffle(this.positions[index]);
    this.judge(index, before, expected, (this.evaluations[index + 1]?.chance ?? expected) - expected);
  }

  private judge(index: number, best: Finding, chanceKept: number, luck: number): void {
    const [step, cost] = [this.steps[index], best.chance - chanceKept];
    if (cost >= TOLERANCE) {
      const accepted = this.analyst.equallyGood(this.positions[index], best, step);
      this.latestFirst.push({ index, cost, luck, better: best.line, accepted });
    } else if (step === 'shuffle') this.latestFirst.push({ index, cost: 0, luck, better: [], accepted: [] });
  }

  private finish(index: number, { verdict, chance }: Finding): void {
    const proven = verdict === 'win' || (verdict === 'no-win' && shufflesLeft(this.positions[index]) === 0);
    this.evaluations[index] = { chance, proven };
    this.findings.delete(index);
    this.analyst.stepDone();
    this.finished++;
  }
}

/** Reviews a line of play. `positions` has one more entry than `steps`. The last snapshot has progress 1. */
export function* reviewLine(positions: readonly Position[], steps: readonly Step[]): Generator<Review> {
  const reviewer = new Reviewer(positions, steps);
  let shown = Number.NEGATIVE_INFINITY;
  for (const _ of reviewer.work()) {
    if (reviewer.progress < 1 && reviewer.progress < shown + 1 / SNAPSHOTS) continue;
    shown = reviewer.progress;
    yield reviewer.snapshot();
  }
}
