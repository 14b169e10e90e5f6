import type { Game } from '../../../game/index.ts';
import { gameAlong } from '../../../play/dealing.ts';
import type { Evaluator } from '../../../play/evaluator.ts';
import type { Table } from '../../../play/table.ts';
import { setupOf } from '../../../rules/index.ts';

/** A won game of the deal on the table. Finding one marks the game in progress as assisted. */
export async function showSolution(table: Table, evaluator: Evaluator, signal: AbortSignal): Promise<Game | null> {
  const playing = table.current();
  const line = await evaluator.solveDeal(setupOf(playing), signal);
  if (!line || signal.aborted) return null;
  const { id, help } = table.current();
  if (id === playing.id && !help.includes('solution')) table.record({ type: 'help', kind: 'solution' });
  return gameAlong(setupOf(playing), line);
}
