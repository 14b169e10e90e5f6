import './tableBar.css';
import { t } from '@lingui/core/macro';
import { use } from 'react';
import { currentNode, type Game, movesTo } from '../../game/index.ts';
import { cardsHome, rulesName, shapeOf, shufflesLeft } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { rulesTitle, setupTitle } from '../../text/rules.ts';
import { useSettings } from '../../ui/context.ts';
import { Icon, IconButton } from '../../ui/kit/buttons.tsx';
import { help, menu } from '../../ui/kit/icons.ts';
import { CurrentRoute, href } from '../../ui/navigation/addresses.ts';
import { Heading } from '../../ui/page/Heading.tsx';
import { Navigation } from '../../ui/page/Navigation.tsx';
import { Clock } from './Clock.tsx';
import type { TableSlots } from './slots.ts';

interface Props {
  readonly game: Game;
  readonly placeIcons: TableSlots['placeIcons'] | undefined;
  readonly onMenu: () => void;
}

export function TableBar({ game, placeIcons, onMenu }: Props) {
  const node = currentNode(game);
  const shuffles = shufflesLeft(node.position);
  const [home, all] = [number(cardsHome(node.position)), number(shapeOf(game.rules).cards.length)];

  const left = Number.isFinite(shuffles) && number(shuffles);
  const facts = [
    [t`In place`, t`${home} of ${all}`],
    [t`Moves`, number(movesTo(node))],
    ...(useSettings().clock ? [[t`Time`, <Clock key="clock" game={game} />] as const] : []),
    [t({ message: 'Shuffles', context: 'left in a game' }), left ? t`${left} left` : '∞'],
  ] as const;
  return (
    <header className="bar table-bar row wrapping">
      <title>{use(CurrentRoute).title}</title>
      <div className="brand">
        <p translate="no">{t`Gaps Solitaire`}</p>
        <Heading>
          <span>{rulesTitle(rulesName(game.rules))}</span> <small>{setupTitle(game)}</small>
        </Heading>
      </div>
      <dl className="facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name} </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Navigation icons={placeIcons} />

      <a className="icon-button help" href={href('help')} aria-label={t`Rules and help`} title={t`Rules and help`}>
        <Icon svg={help} />
      </a>
      <IconButton icon={menu} label={t`Menu`} aria-haspopup="dialog" onClick={onMenu} />
    </header>
  );
}
