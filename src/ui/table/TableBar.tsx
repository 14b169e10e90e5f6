import { currentNode, type Game, movesTo } from '../../game/index.ts';
import { rulesName, shufflesLeft } from '../../rules/index.ts';
import { common, rulesNames, screens } from '../../text/common.ts';
import { number } from '../../text/format.ts';
import { table as text } from '../../text/table.ts';
import { Heading } from '../common/Heading.tsx';
import { Icon } from '../common/Icon.tsx';
import { IconButton } from '../common/IconButton.tsx';
import { help, install as installIcon, menu } from '../common/icons.ts';
import { Navigation } from '../common/Navigation.tsx';
import { href } from '../routes.ts';
import { useObserved, useServices, useSettings } from '../services.ts';
import { Clock } from './Clock.tsx';

interface Props {
  readonly game: Game;
  readonly onMenu: () => void;
  readonly onInstall: () => void;
}

export function TableBar({ game, onMenu, onInstall }: Props) {
  const node = currentNode(game);
  const canInstall = useObserved(useServices().install) !== 'none';
  const facts = [
    [text.facts.deal, game.deal],
    [text.facts.moves, number(movesTo(node))],
    ...(useSettings().clock ? [[text.facts.time, <Clock key="clock" />] as const] : []),
    [text.facts.shuffles, text.shufflesLeft(shufflesLeft(node.position))],
  ] as const;
  return (
    <header className="bar table-bar">
      <title>{common.pageTitle()}</title>
      <Heading>{rulesNames[rulesName(game.rules)]}</Heading>
      <dl className="facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name} </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Navigation current="table" />
      {canInstall && <IconButton className="install" icon={installIcon} label={text.install} onClick={onInstall} />}
      <a className="icon-button" href={href('help')} aria-label={screens.help} title={screens.help}>
        <Icon svg={help} />
      </a>
      <IconButton icon={menu} label={text.menu} aria-haspopup="dialog" onClick={onMenu} />
    </header>
  );
}
