import { t } from '@lingui/core/macro';
import { type Game, lineTo, type NodeId } from '../../game/index.ts';
import type { Action } from '../../play/notices.ts';
import { useServices } from '../services.ts';
import { go, href } from '../shell/routes.ts';

/** The two ways from watching to playing. Both start a game of their own, and leave the one watched as it is. */
export function usePlayActions(game: Game, node: NodeId): { playDeal: Action; playFromHere: Action } {
  const { table, notices } = useServices();
  return {
    playDeal: {
      label: t`Play this deal yourself`,
      run() {
        table.open(game.deal, game.rules, { afresh: true });
        go(href('table'));
      },
    },
    playFromHere: {
      label: t`Play from here`,
      run() {
        table.practise(game, lineTo(game, node));
        notices.show({
          key: 'practice',
          lasts: 'moment',
          text: t`This is a practice game. The original is unchanged, and statistics leave this one out.`,
        });
        go(href('table'));
      },
    },
  };
}
