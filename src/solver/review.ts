import {
  type Answer,
  cardsHome,
  type Evaluation,
  endOf,
  evaluationOf,
  isMistake,
  isWon,
  type Judgement,
  legalSteps,
  type Mistake,
  movesIn,
  type Position,
  phaseOf,
  type Review,
  type RoundReport,
  type Step,
  sameStep,
  shufflesLeft,
} from '../rules/index.ts';
import { accuracyOf, type Stake, stakeOf } from './accuracy.ts';
import { Analyst } from './analyst.ts';
import { isSureFall, losesWin, shufflingNow } from './answers.ts';
import { chanceAfterShuffle } from './chances.ts';
import { isBlamed, isLevel, type Probe, probing } from './falls.ts';
import { shortReason } from './shortReason.ts';
import { shortfallOf, takeawayOf } from './takeaway.ts';
import { optionOf, weighing } from './weighing.ts';
import type { Work } from './work.ts';

// A review counts positions and never time, so it comes out the same on every device.
const POSITIONS_FOR_MISTAKES = 7_000_000;
const POSITIONS_FOR_ACCURACY = 3_000_000;
/** Each snapshot copies the whole review, so a long line gets no more of them than a short one. */
const SNAPSHOTS = 100;
/** Weighing every decision takes time, so a line far longer than any game is scored on its start. */
const MOST_STEPS_SCORED = 1000;

/** Works through a line round by round, and knows nothing in one round of the cards of the next. */
class Reviewer {
  private readonly positions: readonly Position[];
  private readonly steps: readonly Step[];
  private readonly analyst: Analyst;
  /** Accuracy has an effort of its own, so that it cannot starve the search for mistakes. */
  private readonly scorer: Analyst;
  private readonly evaluations: (Evaluation | null)[];
  private readonly judgements: Judgement[] = [];
  private readonly rounds: RoundReport[] = [];
  /** By position, so that going round in circles with a free 2 earns nothing. */
  private readonly stakes = new Map<string, Stake>();

  constructor(positions: readonly Position[], steps: readonly Step[]) {
    this.positions = positions;
    this.steps = steps;
    this.analyst = new Analyst(POSITIONS_FOR_MISTAKES, steps.length);
    this.scorer = new Analyst(POSITIONS_FOR_ACCURACY, Math.min(steps.length, MOST_STEPS_SCORED));
    this.evaluations = positions.map(() => null);
  }

  /** The first position that is not reviewed yet. */
  private get next(): number {
    return (this.rounds.at(-1)?.last ?? -1) + 1;
  }

  get progress(): number {
    return this.next / this.positions.length;
  }

  snapshot(): Review {
    const { evaluations, judgements, rounds, progress } = this;
    const soFar = { evaluations: [...evaluations], judgements: [...judgements], rounds: [...rounds], progress };
    if (progress < 1) return { ...soFar, accuracy: null, takeaway: null };
    const takeaway = takeawayOf(rounds, judgements.filter(isMistake));
    const isFlawed = takeaway !== null || rounds.some(({ shortfall }) => shortfall);
    const accuracy = accuracyOf([...this.stakes.values()]);
    // A game that is told of a fault is never rounded up to a perfect one.
    return { ...soFar, takeaway, accuracy: isFlawed && accuracy === 100 ? 99 : accuracy };
  }

  *nextRound(): Work<void> {
    const { positions, steps, next: first } = this;
    const shuffle = steps.indexOf('shuffle', first);
    const last = shuffle < 0 ? steps.length : shuffle;
    const probes = yield* probing(positions.slice(first, last + 1), movesIn(steps.slice(first, last)), this.analyst);
    this.analyst.stepsDone(last + 1 - first);
    if (first > 0) this.noteLuck(first - 1, probes[0].answer);
    const marks = probes.map(({ index, answer }) => ({ index: first + index, answer }));
    for (const [place, after] of marks.slice(1).entries()) yield* this.judgeMoves(marks[place], after);
    const { answer } = probes[probes.length - 1];
    this.evaluations[last] = evaluationOf(answer);
    if (shuffle >= 0) yield* this.judge(last, answer, shufflingNow(positions[last]));
    yield* this.report(first, last, probes[0].answer, answer);
  }

  private *judgeMoves(before: Probe, after: Probe): Work<void> {
    const isKnown = isLevel(before.answer, after.answer);
    this.evaluations.fill(evaluationOf(isKnown ? before.answer : after.answer), before.index, after.index);
    this.evaluations[before.index] = evaluationOf(before.answer);
    const isOneMove = after.index - before.index === 1;
    const end = isOneMove ? after.index : isKnown ? Math.min(after.index, MOST_STEPS_SCORED) : 0;
    for (let index = before.index; index < end; index++) {
      const played = { ...after.answer, line: [...this.steps.slice(index, after.index), ...after.answer.line] };
      yield* this.judge(index, isKnown ? { ...before.answer, line: played.line } : before.answer, played);
    }
  }

  /** `played` is the best line that starts with the step at `index`. */
  private *judge(index: number, best: Answer, played: Answer): Work<void> {
    const position = this.positions[index];
    const mistake = yield* this.mistakeAt(index, best, played);
    if (mistake) this.judgements.push(mistake);
    else if (this.steps[index] === 'shuffle')
      this.judgements.push({ index, cost: 0, luck: 0, better: [], accepted: [] });
    // Accuracy rests on proofs that a move is worse, and `fill=both` has next to none.
    if (position.rules.fill || index >= MOST_STEPS_SCORED || !(best.settled || played.settled)) return;
    const stake = yield* stakeOf(position, best, played, (after) => this.scorer.assess(after, 'glance'));
    this.stakes.set(`${position.shufflesUsed} ${position.cells}`, stake);
  }

  /** The shuffle is the latest judgement, and only the round after it can show its luck. */
  private noteLuck(index: number, dealt: Answer): void {
    const shuffle = this.judgements.pop() as Judgement;
    this.judgements.push({ ...shuffle, luck: dealt.chance - shufflingNow(this.positions[index]).chance });
  }

  private *mistakeAt(index: number, best: Answer, played: Answer): Work<Mistake | undefined> {
    if (!isBlamed(best, played)) return undefined;
    const { analyst } = this;
    const [position, step] = [this.positions[index], this.steps[index]];
    const reason = yield* shortReason(position, step, best, (after) => analyst.assess(after, 'glance'));
    if (!reason) return undefined;
    const known = { ...best, line: reason.better };
    const others = legalSteps(position).filter((other) => !sameStep(other, step));
    const weighed = yield* weighing(position, { best: known, options: [] }, others, (after) =>
      analyst.assess(after, 'option'),
    );
    // They are held against the line that is shown, even if weighing them turned up a better one.
    const options = [played, ...weighed.options.map(({ answer }) => answer)].map((answer) =>
      optionOf(position, known, answer),
    );
    return {
      index,
      step,
      cost: best.chance - played.chance,
      luck: 0,
      from: evaluationOf(best),
      to: evaluationOf(played),
      losesWin: losesWin(best, played),
      sure: isSureFall(best, played),
      reason,
      better: reason.better,
      accepted: options.flatMap((option) => (option.reason ? [] : [option.step])),
      options,
    };
  }

  /** `best` is the answer at the round's first position, and `left` the one at its last. */
  private *report(first: number, last: number, best: Answer, left: Answer): Work<void> {
    const [start, end] = [this.positions[first], this.positions[last]];
    // The search for a win does not care how far a lost round gets, so its par takes a search of its own.
    const isLost = best.verdict !== 'win' && shufflesLeft(start) === 0;
    const furthest = isLost ? yield* this.analyst.assess(start, 'option', { wanted: 'best' }) : best;
    const reached = cardsHome(end);
    const gotFurther = isLost && reached > cardsHome(endOf(start, furthest.line));
    const coachLine = movesIn(gotFurther ? [...this.steps.slice(first, last), ...left.line] : furthest.line);
    const ended = last < this.steps.length || phaseOf(end) !== 'playing';
    const own = { end, chance: ended && !isWon(end) ? chanceAfterShuffle(end) : left.chance };
    const coach = { end: endOf(start, coachLine), chance: furthest.chance };
    this.rounds.push({
      first,
      last,
      ended,
      kept: this.rounds.at(-1)?.reached ?? 0,
      reached,
      par: cardsHome(coach.end),
      coachLine,
      chance: own.chance,
      coachChance: coach.chance,
      shortfall: ended ? shortfallOf(own, coach) : null,
      settled: best.settled,
    });
  }
}

/** Reviews a line of play, as work that can be paused or dropped. `positions` has one more entry than `steps`. */
export function* reviewing(
  positions: readonly Position[],
  steps: readonly Step[],
  onProgress?: (review: Review) => void,
): Work<Review> {
  const reviewer = new Reviewer(positions, steps);
  for (let shown = 0; ; yield) {
    yield* reviewer.nextRound();
    if (reviewer.progress === 1) return reviewer.snapshot();
    if (reviewer.progress < shown + 1 / SNAPSHOTS) continue;
    shown = reviewer.progress;
    onProgress?.(reviewer.snapshot());
  }
}

/** The same as snapshots of the review filling in. The last has progress 1. */
export function* reviewLine(positions: readonly Position[], steps: readonly Step[]): Generator<Review> {
  const ready: Review[] = [];
  const work = reviewing(positions, steps, (review) => ready.push(review));
  let next = work.next();
  for (; !next.done; next = work.next()) yield* ready.splice(0);
  yield next.value;
}
