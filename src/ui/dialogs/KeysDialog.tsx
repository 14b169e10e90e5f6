import './keys.css';
import { keys as text } from '../../text/dialogs.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useSettings } from '../services.ts';

function KeyList({ list }: { list: ReturnType<typeof text.list> }) {
  return (
    <dl className="keys">
      {list.map(([keys, does]) => (
        <div key={does}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const commandKey = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
  return (
    <Dialog title={text.title} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control that could take the focus */}
      <section className="dialog-body" tabIndex={0} aria-label={text.listLabel}>
        {!useSettings().letterKeys && <p className="note">{text.lettersOff}</p>}
        <KeyList list={text.list(commandKey)} />
        <h3>{text.replayTitle}</h3>
        <KeyList list={text.replay} />
      </section>
    </Dialog>
  );
}
