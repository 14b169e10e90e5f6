import './resultMessage.css';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { type Game, type GameResult, MAX_NAME_LENGTH } from '../../game/index.ts';
import { withHelp } from '../../library/help.ts';
import { changeSettings } from '../../platform/changeSettings.ts';
import { type Sent, sharing } from '../../platform/sharing.ts';
import { makeChallengeFragment } from '../../share/index.ts';
import { useSettings } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { useListing } from '../../ui/library/storageStates.tsx';
import { sentText } from '../../ui/sharing/files.ts';
import { LinkField, linkTo, waysForMessage } from '../../ui/sharing/ShareForm.tsx';
import { resultMessage } from './model/resultMessage.ts';

/** The message for a family chat, as it will be sent, and the one button that sends it. */
export function ResultMessage({ game, result: own }: { game: Game; result: GameResult }) {
  const { name = '' } = useSettings();
  const [confirmation, setConfirmation] = useState('');
  const result = withHelp(own, useListing().listing?.helpAt(game));
  const message = resultMessage(game, result);
  const link = linkTo(makeChallengeFragment(game, result, name));
  const ways = waysForMessage(t`Gaps Solitaire`, `${message}\n${link}`);
  const canShare = sharing.hasShareSheet();
  const send = (way: () => Promise<Sent>) => async () => setConfirmation(sentText(await way()));
  const [title, ...lines] = message.split('\n');
  const [picture, words] = [lines.slice(0, -2), lines.slice(-2)];
  return (
    <section className="result-message stack">
      <blockquote>
        <p>{title}</p>
        <p
          className="run-picture"
          role="img"
          aria-label={t`Four rows of squares, one for each card in place, with a new colour after each shuffle`}
        >
          {picture.join('\n')}
        </p>
        <p>{words.join(' ')}</p>
      </blockquote>
      <Button
        label={canShare ? t`Send my result` : t`Copy my result`}
        isPrimary
        data-autofocus
        onClick={send(canShare ? ways.share : ways.copy)}
      />
      <p role="status">{confirmation}</p>
      <label className="field-label">
        {t`Your name in the challenge (optional)`}
        <input
          dir="auto"
          autoComplete="nickname"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={({ target }) => {
            setConfirmation('');
            changeSettings({ name: target.value });
          }}
        />
      </label>
      <div className="link-row">
        <LinkField label={t`Challenge link`} link={link} />
        <Button label={t`Copy link`} onClick={send(() => sharing.copy(link))} />
      </div>
      <p className="note">{t`The link opens the same deal. Your moves stay hidden until your friend has finished.`}</p>
    </section>
  );
}
