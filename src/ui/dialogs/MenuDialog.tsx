import './menu.css';
import { screens } from '../../text/common.ts';
import { menu as text } from '../../text/dialogs.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Icon } from '../common/Icon.tsx';
import { help, install as installIcon } from '../common/icons.ts';
import * as icons from '../common/moreIcons.ts';
import { href } from '../routes.ts';
import { useObserved, useServices } from '../services.ts';
import type { DialogProps } from './dialogProps.ts';

/** An address to go to, or something to do. */
type Item = readonly [icon: string, label: string, target: string | (() => void), note?: string];

function Group({ title, items }: { title: string; items: readonly Item[] }) {
  return (
    <section className="menu-group">
      <h3>{title}</h3>
      {items.map(([icon, label, target, note]) => {
        const content = (
          <>
            <Icon svg={icon} />
            <span>
              {label} {note && <small>{note}</small>}
            </span>
          </>
        );
        return typeof target === 'string' ? (
          <a key={label} href={target}>
            {content}
          </a>
        ) : (
          <button key={label} type="button" onClick={target}>
            {content}
          </button>
        );
      })}
    </section>
  );
}

export function MenuDialog({ game, onOpen, onClose, onListMoves }: DialogProps) {
  const { table, install } = useServices();
  const installWay = useObserved(install);
  // The page behind a dialog is inert, so what these announce would be lost until it has closed.
  const afterClosing = (run: () => void) => () => {
    onClose();
    setTimeout(run);
  };
  const installItem: Item = [
    installIcon,
    text.install,
    installWay === 'ios' ? () => onOpen('install') : afterClosing(install.prompt),
  ];
  return (
    <Dialog title={text.title} onClose={onClose} className="wide">
      <div className="dialog-body menu">
        <Group
          title={text.thisGame}
          items={[
            [icons.restart, text.restart, afterClosing(() => table.play({ type: 'restart' }))],
            [icons.share, text.share, () => onOpen('share')],
            [icons.watch, text.replay, href('replay', game.id)],
            [icons.list, text.listMoves, afterClosing(onListMoves)],
          ]}
        />
        <Group
          title={text.coach}
          items={[
            [
              icons.autoplay,
              text.autoplay,
              afterClosing(() => table.coach.send({ type: 'AUTOPLAY' })),
              text.assistedNote,
            ],
            [icons.solution, text.solution, href('solution', game.id), text.assistedNote],
            [icons.review, text.review, href('review', game.id)],
            [icons.lesson, screens.lesson, href('lesson')],
          ]}
        />
        <Group
          title={text.more}
          items={[
            [icons.daily, screens.daily, href('daily')],
            [icons.history, screens.history, href('history')],
            [icons.statistics, screens.statistics, href('statistics')],
            [icons.settings, screens.settings, href('settings')],
            [icons.importing, screens.import, href('import')],
            [help, screens.help, href('help')],
            [icons.keyboard, text.keys, () => onOpen('keys')],
            ...(installWay === 'none' ? [] : [installItem]),
          ]}
        />
      </div>
    </Dialog>
  );
}
