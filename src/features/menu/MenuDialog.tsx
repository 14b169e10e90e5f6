import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { decide, type Game } from '../../game/index.ts';
import { bestAt } from '../../library/bests.ts';
import { installWay, isIosApp, promptInstall } from '../../platform/install.ts';

import { useObserved, useTable } from '../../ui/context.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { useMedia } from '../../ui/kit/useMedia.ts';
import { useListing } from '../../ui/library/storageStates.tsx';
import { href } from '../../ui/navigation/addresses.ts';
import { type Item, LinkList } from '../../ui/page/LinkList.tsx';
import { Menu } from '../../ui/page/Menu.tsx';
import { isRevealed } from '../challenges/model/challenges.ts';
import { useRivals } from '../challenges/useRivals.ts';

interface Props {
  readonly game: Game;
  readonly onOpen: (dialog: 'share' | 'continue' | 'keys' | 'install' | 'resign') => void;
  readonly onClose: () => void;
  readonly onListMoves: () => void;
  readonly onAutoplay: () => void;
  readonly onPaste: () => void;
}

/** The page behind a dialog is inert, so what an action announces would be lost until it has closed. */
const afterClosing = (onClose: () => void, run: () => void) => () => {
  onClose();
  setTimeout(run);
};

/** What is seldom wanted. */
function MoreDialog({ game, onOpen, onClose, onListMoves, onAutoplay }: Props) {
  const way = useObserved(installWay);
  const hasKeyboard = useMedia('(any-pointer: fine)');
  const [rival] = useRivals(game);
  const isSettled = isRevealed(bestAt(game, useListing().listing?.games ?? []));
  const install = way === 'prompt' ? afterClosing(onClose, promptInstall) : () => onOpen('install');
  return (
    <Dialog title={t`More`} className="menu narrow" onClose={onClose}>
      <LinkList
        items={[
          rival && {
            icon: icons.compare,
            label: isSettled ? t`Compare` : t`Give up and compare`,
            target: href('compare', rival.game.id),
          },
          { icon: icons.watch, label: t`Watch the replay`, target: href('replay', game.id) },
          { icon: icons.list, label: t`List possible moves`, target: afterClosing(onClose, onListMoves) },
          { icon: icons.autoplay, label: t`Play it for me`, target: afterClosing(onClose, onAutoplay) },
          { icon: icons.solution, label: t`Show a solution`, target: href('solution', game.id) },
          { icon: icons.help, label: t`Rules and help`, target: href('help') },
          hasKeyboard && { icon: icons.keyboard, label: t`Keyboard shortcuts`, target: () => onOpen('keys') },
          way !== 'none' && {
            icon: icons.install,
            label: way === 'browser' ? t`Move to your browser` : t`Install the app`,
            target: install,
          },
        ]}
      />
    </Dialog>
  );
}

export function MenuDialog(props: Props) {
  const { game, onOpen, onClose, onPaste } = props;
  const table = useTable();
  const [showsMore, setShowsMore] = useState(false);
  if (showsMore) return <MoreDialog {...props} />;
  const restart = afterClosing(onClose, () => table.play({ type: 'restart' }));
  // The clipboard is read only during the tap itself.
  function paste() {
    onClose();
    onPaste();
  }
  const items: Item[] = [
    // On iOS links never open in the installed app, so they come by the clipboard.
    ...(isIosApp() ? [{ icon: icons.paste, label: t`Paste`, target: paste }] : []),
    { icon: icons.restart, label: t`Restart this deal`, target: restart },
    ...(decide(game, { type: 'resign' }).ok
      ? [{ icon: icons.flag, label: t`Give up`, target: () => onOpen('resign') }]
      : []),
    { icon: icons.review, label: t`Review`, target: href('review', game.id) },
    { icon: icons.share, label: t`Share`, target: () => onOpen('share') },
    { icon: icons.device, label: t`Continue on another device`, target: () => onOpen('continue') },
    { icon: icons.more, label: t`More`, target: () => setShowsMore(true) },
  ];
  return <Menu items={items} onClose={onClose} />;
}
