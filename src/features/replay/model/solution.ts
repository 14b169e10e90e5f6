import type { Game } from '../../../game/index.ts';
import type { Owners } from '../../../play/choosing.ts';
import { gameAlong } from '../../../play/dealing.ts';
import type { Evaluator } from '../../../play/evaluator.ts';
import { recordHelp } from '../../../play/help.ts';
import { setupOf } from '../../../rules/index.ts';

/** A won game of the deal on the table. Finding one is help. */
export async function showSolution(owners: Owners, evaluator: Evaluator, signal: AbortSignal): Promise<Game | null> {
  const playing = owners.table.current();
  const line = await evaluator.solveDeal(setupOf(playing), signal);
  if (!line || signal.aborted) return null;
  void recordHelp(owners, playing, 'solution');
  return gameAlong(setupOf(playing), line);
}
