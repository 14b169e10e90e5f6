import type { Game } from '../../../game/index.ts';
import { gameAlong } from '../../../play/dealing.ts';
import type { Solver } from '../../../play/solver.ts';
import type { Table } from '../../../play/table.ts';
import { setupOf } from '../../../rules/index.ts';

/** A won game of the deal on the table. Finding one marks the game in progress as assisted. */
export async function showSolution(table: Table, solver: Solver, signal: AbortSignal): Promise<Game | null> {
  const playing = table.current();
  const line = await solver.solveDeal(setupOf(playing), signal);
  if (!line || signal.aborted) return null;
  const { id, help } = table.current();
  if (id === playing.id && !help.includes('solution')) table.record({ type: 'help', kind: 'solution' });
  return gameAlong(setupOf(playing), line);
}
