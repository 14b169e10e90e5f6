import { type Game, lineTo, type NodeId } from '../../game/index.ts';
import { replay as text } from '../../text/replay.ts';
import { go, href } from '../routes.ts';
import { type Action, useServices } from '../services.ts';

/** The two ways from watching to playing. Both start a game of their own, and leave the one watched as it is. */
export function usePlayActions(game: Game, node: NodeId): { playDeal: Action; playFromHere: Action } {
  const { table, notices } = useServices();
  return {
    playDeal: {
      label: text.playDeal,
      run() {
        table.deal(game.deal, game.rules);
        go(href('table'));
      },
    },
    playFromHere: {
      label: text.playFromHere,
      run() {
        table.practise(game, lineTo(game, node));
        notices.show({ key: 'practice', lasts: 'moment', text: text.practiceStarted });
        go(href('table'));
      },
    },
  };
}
