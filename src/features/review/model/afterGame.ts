import { bestResult, isTouched } from '../../../game/index.ts';
import type { Table } from '../../../play/table.ts';
import { isOver } from '../../../rules/index.ts';

/** Lets a win's celebration or the next deal have the processor first. */
const WAIT_MS = 3000;

/** Reports each game that the player has played out by themselves, or has left for a new deal. */
export function afterEachGame(table: Table, report: (id: string) => void): void {
  let last = table.game.getSnapshot().context;
  table.game.subscribe(({ context }) => {
    const isSame = context.game.id === last.game.id;
    const { game } = isSame ? context : last;
    const hasEnded = !isOver(last.phase) && (isSame ? isOver(context.phase) : isTouched(game));
    last = context;
    if (hasEnded && game.origin === 'own' && bestResult(game).help !== 'assisted') setTimeout(report, WAIT_MS, game.id);
  });
}
