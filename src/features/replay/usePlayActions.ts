import { t } from '@lingui/core/macro';
import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import { setupFrom } from '../../share/index.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import type { Action } from '../../ui/kit/buttons.tsx';
import { takeHelp } from '../../ui/library/helpQuestion.tsx';
import { go, href } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { analyse } from '../analysis/opening.ts';
import { playFromHere, playFromStart } from './model/watching.ts';

/** The ways on from watching. */
export function usePlayActions(
  game: Game,
  timeline: Timeline,
  index: number,
): Record<'playDeal' | 'playFromHere' | 'analyse', Action> {
  const [table, library] = [useTable(), useLibrary()];
  const node = timeline.frames[index];
  return {
    analyse: {
      label: t`Analyse`,
      async run() {
        if (!(await takeHelp({ table, library }, game, 'hint'))) return;
        analyse(setupFrom(game.nodes[node].position));
      },
    },
    playDeal: {
      label: game.origin === 'own' ? t`Play again` : game.board ? t`Play this board` : t`Play this deal`,
      run() {
        playFromStart(table, game);
        go(href('table'));
      },
    },
    playFromHere: {
      label: t`Play from here`,
      run() {
        playFromHere(table, game, node);
        notices.show({
          key: 'practice',
          lasts: 'moment',
          text: t`This is practice. It does not count, and the original game is unchanged.`,
        });
        go(href('table'));
      },
    },
  };
}
