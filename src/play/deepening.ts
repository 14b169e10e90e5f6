import {
  type Answer,
  legalSteps,
  type Option,
  type Position,
  playMove,
  type Step,
  winningAnswer,
} from '../rules/index.ts';
import { createKnownAnswers, type Known, UNSEARCHED, UNWEIGHED } from './knownAnswers.ts';
import type { Ask, Asking } from './searchQueue.ts';
import { DEEPEST } from './solver.ts';

/** Why a position is followed. `step` wants any line to play along, and `nothing` only what is known already. */
export type Purpose = 'nothing' | 'step' | 'meter' | 'hint' | 'analysis';

export interface Findings {
  readonly answer: Answer | null;
  /** Every possible step against `answer`. It is empty until a hint or the analysis has had them weighed. */
  readonly options: readonly Option[];
  /** More is to come. */
  readonly isSearching: boolean;
  /** The last search could not run. */
  readonly hasFailed: boolean;
}

/** A search that nobody is waiting for starts after this long, so that a run of quick moves starts none. */
const PAUSE_MS = 300;
/** After each failure in a row, it waits this much longer. */
const RETRY_MS = 3000;

export const isUnsure = ({ standing }: Option): boolean => standing === 'unsure';
const isUnsettled = ({ answer }: Option) => !answer.settled;

/** The best line and the other steps take turns to be searched more deeply, for as long as either is in doubt. */
function nextSearch(position: Position, known: Known, purpose: Purpose): 'advise' | 'weigh' | null {
  const { answer, depth, options, optionsDepth } = known;
  if (purpose === 'nothing' || (purpose === 'analysis' && legalSteps(position).length === 0)) return null;
  if (depth === UNSEARCHED) return 'advise';
  if (purpose === 'step') return null;
  // A hint only says which steps are worse, but the analysis gives each one's chance.
  const isInDoubt = optionsDepth === UNSEARCHED || options.some(purpose === 'analysis' ? isUnsettled : isUnsure);
  // Under `fill=both` a hint has no reasons to give, so it has no use for the other steps.
  const wantsOptions = purpose === 'analysis' || (purpose === 'hint' && !position.rules.fill);
  const mayWeigh = wantsOptions && isInDoubt && optionsDepth < DEEPEST;
  const mayAdvise = !answer?.settled && depth < DEEPEST;
  if (mayWeigh && (optionsDepth < depth || !mayAdvise)) return 'weigh';
  return mayAdvise ? 'advise' : null;
}

const findingsOf = (position: Position, known: Known, purpose: Purpose): Findings => ({
  answer: known.depth === UNSEARCHED ? null : known.answer,
  options: known.options,
  isSearching: nextSearch(position, known, purpose) !== null,
  hasFailed: false,
});

export function createDeepening(ask: Ask) {
  // The analysis board's lines are kept apart, so that a visit there changes no hint.
  const [forHints, forAnalysis] = [createKnownAnswers(), createKnownAnswers()];
  const answersFor = (purpose: Purpose) => (purpose === 'analysis' ? forAnalysis : forHints);
  let failures = 0;

  async function advise(position: Position, known: Known, purpose: Purpose, asking: Asking) {
    const depth = known.depth + 1;
    const answer = await ask('advise', [position, known.answer, depth], asking);
    // A hint must not call a move good by a line that has been beaten. The analysis keeps its list on show.
    const keepsOptions = purpose === 'analysis' || answer.worth === known.answer?.worth;
    return { ...known, answer, depth, ...(keepsOptions ? {} : UNWEIGHED) };
  }

  async function weigh(position: Position, known: Known, purpose: Purpose, asking: Asking) {
    const optionsDepth = known.optionsDepth + 1;
    const kept = purpose === 'analysis' ? known.options.filter(({ answer }) => answer.settled) : known.options;
    const weighing = { best: known.answer as Answer, options: kept };
    const { best, options } = await ask('weigh', [position, weighing, optionsDepth], asking);
    if (purpose === 'analysis') for (const option of options) rememberAfter(position, option);
    return { ...known, answer: best, options, optionsDepth };
  }

  /** Trying a move on the analysis board never loses what its line promised. */
  function rememberAfter(position: Position, { step, answer }: Option) {
    if (step === 'shuffle') return;
    const rest = { ...answer, line: answer.line.slice(1) };
    forAnalysis.remember(playMove(position, step), {
      answer: rest,
      depth: rest.settled ? 0 : UNSEARCHED,
      ...UNWEIGHED,
    });
  }

  async function deepen(
    position: Position,
    purpose: Purpose,
    report: (findings: Findings) => void,
    signal: AbortSignal,
  ) {
    const answers = answersFor(purpose);
    let known = answers.recall(position);
    for (let next = nextSearch(position, known, purpose); next; next = nextSearch(position, known, purpose)) {
      const isFirst = (next === 'advise' ? known.depth : known.optionsDepth) === UNSEARCHED;
      const priority = isFirst && purpose !== 'meter' ? 'awaited' : 'shown';
      if (priority === 'shown') await new Promise((resolve) => setTimeout(resolve, PAUSE_MS + failures * RETRY_MS));
      const search = next === 'advise' ? advise : weigh;
      const found = await search(position, known, purpose, { priority, signal }).catch(() => null);
      if (signal.aborted) return;
      if (found) {
        [known, failures] = [found, 0];
        answers.remember(position, found);
        report(findingsOf(position, known, purpose));
      } else {
        failures++;
        report({ ...findingsOf(position, known, purpose), isSearching: false, hasFailed: true });
        // Only a meter with nothing to show tries again by itself. Otherwise that is for the player to ask.
        if (purpose !== 'meter' || !isFirst) return;
      }
    }
  }

  return {
    /** What is known of a position without a search. */
    findings: (position: Position, purpose: Purpose): Findings =>
      findingsOf(position, answersFor(purpose).recall(position), purpose),

    /** The line that hints would give or have to beat here. */
    hintedAt: (position: Position): Answer | null => forHints.recall(position).answer,

    /** Makes hints and the meter go by a win that needed no search. */
    noteWin: (position: Position, line: readonly Step[]): void =>
      forHints.remember(position, { answer: winningAnswer(line), depth: 0, ...UNWEIGHED }),

    /** Searches ever more deeply and reports after each search, until nothing is in doubt. The result stops it. */
    follow(position: Position, purpose: Purpose, report: (findings: Findings) => void): () => void {
      const controller = new AbortController();
      void deepen(position, purpose, report, controller.signal);
      return () => controller.abort();
    },
  };
}
