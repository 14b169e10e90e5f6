import type { Action } from '../services.ts';

/** Small buttons beside a message. The first is the one most likely wanted. */
export function Actions({ actions = [] }: { actions?: readonly Action[] }) {
  if (actions.length === 0) return null;
  return (
    <div className="actions">
      {actions.map(({ label, run }, index) => (
        <button
          key={label}
          type="button"
          className={index === 0 ? 'button small primary' : 'button small'}
          onClick={() => run()}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
