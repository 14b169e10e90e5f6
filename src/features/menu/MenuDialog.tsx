import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { summarize } from '../../game/index.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { install as installIcon } from '../../ui/kit/icons.ts';
import * as icons from '../../ui/kit/moreIcons.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { type Item, MenuGroup } from '../../ui/page/MenuGroup.tsx';
import { places } from '../../ui/page/places.tsx';
import { useObserved, useServices, useSettings } from '../../ui/services.ts';
import { isSettled } from '../challenges/model/challenges.ts';
import { gameTitle } from '../challenges/model/resultMessage.ts';
import { useRivals } from '../challenges/useRivals.ts';
import { coachOf } from '../hints/coachOf.ts';
import type { DialogProps } from '../table/dialogProps.ts';

export function MenuDialog({ game, onOpen, onClose, onListMoves }: DialogProps) {
  const services = useServices();
  const { table, install } = services;
  const installWay = useObserved(install);
  const [isCalm, setCalm] = useState(useSettings().calmMenu);
  // The page behind a dialog is inert, so what these announce would be lost until it has closed.
  const afterClosing = (run: () => void) => () => {
    onClose();
    setTimeout(run);
  };
  const hasRival = useRivals(game).length > 0;
  const compareItem: Item = [
    icons.compare,
    isSettled(summarize(game)) ? t`Compare` : t`Give up and compare`,
    href('compare', game.id),
  ];
  const installItem: Item = [
    installIcon,
    t`Install the app`,
    installWay === 'ios' ? () => onOpen('install') : afterClosing(install.prompt),
  ];
  const restart: Item = [icons.restart, t`Restart this deal`, afterClosing(() => table.play({ type: 'restart' }))];
  const all = places();
  if (isCalm) {
    const everything: Item = [icons.more, t`Show everything`, () => setCalm(false)];
    return (
      <Dialog title={t`Menu`} onClose={onClose}>
        <div className="dialog-body menu">
          <MenuGroup look="calm" items={[all.daily, all.puzzles, restart, all.settings, all.help, everything]} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog key="full" title={t`Menu`} onClose={onClose} className="wide">
      <div className="dialog-body menu">
        <MenuGroup look="tiles" items={Object.values(all)} />
        <MenuGroup
          title={gameTitle(game)}
          items={[
            restart,
            [icons.share, t`Share or export`, () => onOpen('share')],
            [icons.device, t`Continue on another device`, () => onOpen('continue')],
            ...(hasRival ? [compareItem] : []),
            [icons.watch, t`Watch the replay`, href('replay', game.id)],
          ]}
        />
        <MenuGroup
          title={t`Coach`}
          items={[
            [icons.review, t`Review my moves`, href('review', game.id)],
            [icons.list, t`List possible moves`, afterClosing(onListMoves)],
            [
              icons.autoplay,
              t`Play it for me`,
              afterClosing(() => coachOf(services).send({ type: 'AUTOPLAY' })),
              t`counts as assisted`,
            ],
            [icons.solution, t`Show a solution`, href('solution', game.id), t`counts as assisted`],
          ]}
        />
        <MenuGroup
          title={t`More`}
          items={[
            [icons.lesson, t`Lesson`, href('lesson'), t`how to play`],
            [icons.importing, t`Import and backup`, href('import')],
            [icons.keyboard, t`Keyboard shortcuts`, () => onOpen('keys')],
            ...(installWay === 'none' ? [] : [installItem]),
          ]}
        />
      </div>
    </Dialog>
  );
}
