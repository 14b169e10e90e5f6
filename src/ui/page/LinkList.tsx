import './linkList.css';
import { Icon } from '../kit/buttons.tsx';
import { check, next } from '../kit/icons.ts';

export interface Item {
  readonly label: string;
  /** An address to go to, or something to do. */
  readonly target: string | (() => void);
  readonly icon?: string;
  readonly note?: string;
  readonly isDone?: boolean;
}

/** Rows to choose from, in a menu or on a page. */
export function LinkList({ items }: { items: readonly (Item | false | undefined)[] }) {
  return (
    <ul className="link-list plain-list">
      {items.map((item, place) => {
        if (!item) return null;
        const { label, target, icon, note, isDone } = item;
        const content = (
          <>
            {icon && <Icon svg={icon} />}
            <span>
              {label} {note && <small>{note}</small>}
            </span>
            {!icon && <Icon svg={isDone ? check : next} className={isDone ? 'icon' : 'icon onwards'} />}
          </>
        );
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: two rows may read the same, and none holds any state
          <li key={place} data-done={isDone || undefined}>
            {typeof target === 'string' ? (
              <a href={target}>{content}</a>
            ) : (
              <button type="button" onClick={target}>
                {content}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
