import './meter.css';
import { t } from '@lingui/core/macro';
import { useSelector } from '@xstate/react';
import { useCallback, useEffect, useEffectEvent } from 'react';
import { dealtOf, type Game, phaseIn } from '../../game/index.ts';
import { helpAt, recordHelp } from '../../play/help.ts';
import { evaluationOf, isOver } from '../../rules/index.ts';
import { evaluationText, hasEndlessShuffles } from '../../text/chances.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { useLoaded } from '../../ui/kit/useLoaded.ts';

import type { CoachActor } from './model/coachMachine.ts';

/** The chance to win from here. A proof is a solid bar, and an estimate a hatched one. */
function Chance({ coach, onShown }: { coach: CoachActor; onShown: () => void }) {
  const context = useSelector(coach, (snapshot) => snapshot.context);
  useEffect(() => {
    coach.send({ type: 'METER', on: true });
    return () => coach.send({ type: 'METER', on: false });
  }, [coach]);
  const evaluation = context.answer && evaluationOf(context.answer);
  const isShown = evaluation !== null;
  const tell = useEffectEvent(onShown);
  useEffect(() => {
    if (isShown) tell();
  }, [isShown]);
  const waiting = context.isDown ? t`not available` : t`working…`;
  const isEndless = hasEndlessShuffles(context.position);
  const share = isEndless && !evaluation?.proven ? 0 : (evaluation?.chance ?? 0);
  return (
    <p className="meter row" data-proven={evaluation?.proven ?? false}>
      <span>{isEndless ? t`This board` : t`Chance to win`}</span>
      <span className="meter-track" aria-hidden="true">
        {/* While it works the bar fades where it was, and does not jump to nothing and back. */}
        <span
          data-waiting={!evaluation}
          ref={(bar) => void (evaluation && bar?.style.setProperty('width', `${share * 100}%`))}
        />
      </span>
      <b>{evaluation ? evaluationText(context.position, evaluation, context.isSearching) : waiting}</b>
    </p>
  );
}

/** The meter is help, so at a deal where the player has had none it waits to be asked for. */
export function Meter({ game, coach }: { game: Game; coach: CoachActor }) {
  const [table, library] = [useTable(), useLibrary()];
  const dealt = dealtOf(game);
  const { value: help } = useLoaded(useCallback(() => helpAt({ table, library }, dealt), [table, library, dealt]));
  const isHelped = game.help.hint !== undefined;
  const record = () => isHelped || recordHelp({ table, library }, dealt, 'hint');
  if (isHelped || (help && help !== 'none')) return <Chance coach={coach} onShown={record} />;
  return (
    <p className="meter row">
      {help && !isOver(phaseIn(game)) && (
        <button type="button" onClick={record}>{t`Show chance (counts as a hint)`}</button>
      )}
    </p>
  );
}
