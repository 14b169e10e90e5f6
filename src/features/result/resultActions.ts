import { t } from '@lingui/core/macro';
import type { Game } from '../../game/index.ts';
import { settings } from '../../platform/settings.ts';
import { rulesAfter } from '../../play/choosing.ts';
import type { Table } from '../../play/table.ts';
import { go, href } from '../../ui/navigation/addresses.ts';

/** The ways on from the end of a game. */
export function resultActions(game: Game, table: Table, onShare: () => void) {
  return {
    share: { label: t`Share`, run: onShare },
    nextDeal: { label: t`Next game`, run: () => table.deal(null, rulesAfter(game, settings.get())) },
    playAgain: { label: t`Try this deal again`, run: () => table.play({ type: 'restart' }) },
    review: { label: t`Review`, run: () => go(href('review', game.id)) },
  };
}
