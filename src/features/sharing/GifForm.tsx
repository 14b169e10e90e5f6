import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import type { Game, NodeId } from '../../game/index.ts';
import { type Sent, sharing } from '../../platform/sharing.ts';
import { number } from '../../text/format.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { gameFileName, sentText } from '../../ui/sharing/files.ts';
import { makeGif } from './makeGif.ts';

/** Makes the replay as a GIF when asked. Sending it takes a tap of its own, as the share sheet needs a fresh one. */
export function GifForm({ game, end }: { game: Game; end: NodeId }) {
  const [job, setJob] = useState<AbortController>();
  const [progress, setProgress] = useState(0);
  const [gif, setGif] = useState<Blob>();
  const [words, setWords] = useState('');
  useEffect(() => () => job?.abort(), [job]);
  const name = gameFileName(game, 'gif');

  async function make() {
    const controller = new AbortController();
    setJob(controller);
    setProgress(0);
    setWords('');
    try {
      const made = await makeGif(game, end, setProgress, controller.signal);
      const size = number(Math.ceil(made.size / 1000));
      setGif(made);
      setWords(t`The GIF is ready: ${size} kB.`);
    } catch {
      if (controller.signal.aborted) return;
      setWords(t`This browser could not make the GIF.`);
    }
    setJob(undefined);
  }

  function actions() {
    if (job) return [{ label: t`Cancel`, run: () => setJob(undefined) }];
    if (!gif) return [{ label: t`Make a GIF`, run: make }];
    const send = (way: (name: string, content: BlobPart[]) => Promise<Sent>) => async () =>
      setWords(sentText(await way(name, [gif]), name));
    return [
      ...(sharing.hasShareSheet() ? [{ label: t`Send the GIF`, run: send(sharing.shareFile) }] : []),
      ...(sharing.canDownload() ? [{ label: t`Download the GIF`, run: send(sharing.saveFile) }] : []),
    ];
  }

  return (
    <section className="share-form gif">
      <div className="stack">
        <h3>{t`The replay as a GIF`}</h3>
        <p className="note">{t`For people without the app. It shows every move.`}</p>
        <div className="actions">
          {actions().map(({ label, run }, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: The first button keeps the focus as its job changes.
            <Button label={label} isSmall key={place} onClick={run} />
          ))}
          {job && <progress aria-label={t`Making the GIF…`} value={progress} />}
          <p role="status">{words}</p>
        </div>
      </div>
    </section>
  );
}
