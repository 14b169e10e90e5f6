import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Game } from '../../game/index.ts';
import { bestAt } from '../../library/bests.ts';
import { installWay, promptInstall } from '../../platform/install.ts';
import { gameTitle } from '../../text/rules.ts';
import { useObserved, useTable } from '../../ui/context.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { useListing } from '../../ui/library/storageStates.tsx';
import { href } from '../../ui/navigation/addresses.ts';
import { places } from '../../ui/page/MenuButton.tsx';
import { type Item, MenuGroup } from '../../ui/page/MenuGroup.tsx';
import { isRevealed } from '../challenges/model/challenges.ts';
import { useRivals } from '../challenges/useRivals.ts';

interface Props {
  readonly game: Game;
  readonly onOpen: (dialog: 'share' | 'continue' | 'keys' | 'install') => void;
  readonly onClose: () => void;
  readonly onListMoves: () => void;
  readonly onAutoplay: () => void;
}

export function MenuDialog({ game, onOpen, onClose, onListMoves, onAutoplay }: Props) {
  const table = useTable();
  const way = useObserved(installWay);
  const [isCalm, setCalm] = useState(false);
  // The page behind a dialog is inert, so what these announce would be lost until it has closed.
  const afterClosing = (run: () => void) => () => {
    onClose();
    setTimeout(run);
  };
  const [rival] = useRivals(game);
  const isSettled = isRevealed(bestAt(game, useListing().listing?.games ?? []));
  const compareItem: Item = [
    icons.compare,
    isSettled ? t`Compare` : t`Give up and compare`,
    href('compare', rival?.game.id),
  ];
  const installItem: Item = [
    icons.install,
    t`Install the app`,
    way === 'ios' ? () => onOpen('install') : afterClosing(promptInstall),
  ];
  const restart: Item = [icons.restart, t`Restart this deal`, afterClosing(() => table.play({ type: 'restart' }))];
  const all = places();
  if (isCalm) {
    const everything: Item = [icons.more, t`Show everything`, () => setCalm(false)];
    return (
      <Dialog title={t`Menu`} onClose={onClose}>
        <MenuGroup look="calm" items={[all.daily, all.puzzles, restart, all.settings, all.help, everything]} />
      </Dialog>
    );
  }
  return (
    <Dialog key="full" title={t`Menu`} onClose={onClose} className="wide">
      <MenuGroup look="tiles" items={Object.values(all)} />
      <MenuGroup
        title={gameTitle(game)}
        items={[
          restart,
          [icons.share, t`Share or export`, () => onOpen('share')],
          [icons.device, t`Continue on another device`, () => onOpen('continue')],
          ...(rival ? [compareItem] : []),
          [icons.watch, t`Watch the replay`, href('replay', game.id)],
        ]}
      />
      <MenuGroup
        title={t`Coach`}
        items={[
          [icons.review, t`Review my moves`, href('review', game.id)],
          [icons.list, t`List possible moves`, afterClosing(onListMoves)],
          [icons.autoplay, t`Play it for me`, afterClosing(onAutoplay), t`counts as assisted`],
          [icons.solution, t`Show a solution`, href('solution', game.id), t`counts as assisted`],
        ]}
      />
      <MenuGroup
        title={t`More`}
        items={[
          [icons.lesson, t`Lesson`, href('lesson'), t`how to play`],
          [icons.importing, t`Import and backup`, href('import')],
          [icons.keyboard, t`Keyboard shortcuts`, () => onOpen('keys')],
          ...(way === 'none' ? [] : [installItem]),
        ]}
      />
    </Dialog>
  );
}
