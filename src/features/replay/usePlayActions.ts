import { t } from '@lingui/core/macro';
import { type Game, lineTo } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import type { Action } from '../../play/notices.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { useServices } from '../../ui/services.ts';
import { analyseStep } from '../analysis/opening.ts';
import { setBookmark } from './bookmark.ts';

/** The ways on from watching. Each starts a game of its own, and leaves the one watched as it is. */
export function usePlayActions(
  game: Game,
  timeline: Timeline,
  index: number,
): Record<'playDeal' | 'playFromHere' | 'analyse', Action> {
  const services = useServices();
  const { table, notices } = services;
  const node = timeline.frames[index];
  return {
    analyse: {
      label: t`Analyse`,
      run() {
        setBookmark(timeline, index);
        analyseStep(game, game.nodes[node].position, services);
      },
    },
    playDeal: {
      label: game.board ? t`Play this position yourself` : t`Play this deal yourself`,
      run() {
        table.open(game, { afresh: true });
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
