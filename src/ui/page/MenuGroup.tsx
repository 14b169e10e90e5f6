import './menu.css';
import { Icon } from '../kit/buttons.tsx';

/** An address to go to, or something to do. */
export type Item = readonly [icon: string, label: string, target: string | (() => void), note?: string];

interface Props {
  readonly title?: string;
  readonly look?: 'tiles' | 'calm';
  readonly items: readonly Item[];
  /** A link to the screen that is showing changes no address, and would leave the menu open. */
  readonly onStay?: () => void;
}

export function MenuGroup({ title, look, items, onStay }: Props) {
  return (
    <section className="menu-group" data-look={look}>
      {title && <h3>{title}</h3>}
      {items.map(([icon, label, target, note]) => {
        const content = (
          <>
            <Icon svg={icon} />
            <span>
              {label} {note && <small>{note}</small>}
            </span>
          </>
        );
        if (typeof target !== 'string') {
          return (
            <button key={label} type="button" onClick={target}>
              {content}
            </button>
          );
        }
        const isHere = target === location.hash;
        return (
          <a key={label} href={target} aria-current={isHere ? 'page' : undefined} onClick={isHere ? onStay : undefined}>
            {content}
          </a>
        );
      })}
    </section>
  );
}
