import { t } from '@lingui/core/macro';
import { type ComponentProps, useEffect, useRef } from 'react';
import { number } from '../../text/format.ts';
import { useSettings } from '../../ui/context.ts';
import { IconButton } from '../../ui/kit/buttons.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { back, next } from '../../ui/kit/icons.ts';
import { hasCommandKey, useKeys } from '../../ui/kit/useKeys.ts';
import { type ReplayEvent, SPEEDS } from './model/replayMachine.ts';

const HOLD_MS = 400;
const REPEAT_MS = 90;

/** Acts on a click, and again and again while it is held. A slow tap may last as long as it likes. */
function HoldButton({ run, ...button }: ComponentProps<typeof IconButton> & { run: () => void }) {
  const hold = useRef<{ timer?: ReturnType<typeof setTimeout>; didRepeat?: boolean }>({}).current;
  const { slowTaps } = useSettings();
  const release = () => clearTimeout(hold.timer);
  useEffect(() => () => clearTimeout(hold.timer), [hold]);
  function repeat() {
    hold.didRepeat = true;
    hold.timer = setTimeout(repeat, REPEAT_MS);
    run();
  }
  function press() {
    release();
    Object.assign(hold, { didRepeat: false, timer: slowTaps ? undefined : setTimeout(repeat, HOLD_MS) });
  }
  return (
    <IconButton
      {...button}
      onPointerDown={({ button }) => button === 0 && press()}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => (detail > 0 && hold.didRepeat) || run()}
    />
  );
}

const KEYS: Record<string, ReplayEvent | undefined> = {
  ArrowLeft: { type: 'STEP', by: -1 },
  ArrowRight: { type: 'STEP', by: 1 },
  PageUp: { type: 'STEP_SHUFFLE', by: -1 },
  PageDown: { type: 'STEP_SHUFFLE', by: 1 },
  Home: { type: 'FIRST' },
  End: { type: 'LAST' },
  ' ': { type: 'TOGGLE' },
};

interface Props {
  readonly isPlaying: boolean;
  /** Something else on the screen is the main action. */
  readonly isQuiet: boolean;
  readonly speed: number;
  readonly send: (event: ReplayEvent) => void;
}

export function ReplayControls({ isPlaying, isQuiet, speed, send }: Props) {
  useKeys((event) => {
    const action = KEYS[event.key];
    // A radio button keeps the arrows that point up and down.
    const ownsKey = event.key === ' ' && (event.target as Element).matches?.('button, [type=radio]');
    if (!action || ownsKey || hasCommandKey(event)) return false;
    send(action);
    return true;
  });
  const times = number(speed);
  const faster = SPEEDS.find((candidate) => candidate > speed) ?? SPEEDS[0];
  return (
    <fieldset className="transport one-way" aria-label={t`Replay controls`}>
      <IconButton
        className="furthest"
        icon={icons.first}
        label={t`First step`}
        onClick={() => send({ type: 'FIRST' })}
      />
      <IconButton
        className="far"
        icon={icons.rewind}
        label={t`Previous shuffle`}
        onClick={() => send({ type: 'STEP_SHUFFLE', by: -1 })}
      />
      <HoldButton icon={back} label={t`Previous step`} run={() => send({ type: 'STEP', by: -1 })} />
      <IconButton
        className={isQuiet ? '' : 'primary'}
        icon={isPlaying ? icons.pause : icons.play}
        label={isPlaying ? t`Pause` : t({ message: 'Play', context: 'replay' })}
        onClick={() => send({ type: 'TOGGLE' })}
      />
      <HoldButton icon={next} label={t`Next step`} run={() => send({ type: 'STEP', by: 1 })} />
      <IconButton
        className="far"
        icon={icons.forward}
        label={t`Next shuffle`}
        onClick={() => send({ type: 'STEP_SHUFFLE', by: 1 })}
      />
      <IconButton className="furthest" icon={icons.last} label={t`Last step`} onClick={() => send({ type: 'LAST' })} />
      <button
        type="button"
        className="icon-button speed"
        aria-label={t`Speed ${times}×`}
        onClick={() => send({ type: 'SPEED', speed: faster })}
      >
        {t`${times}×`}
      </button>
    </fieldset>
  );
}
