import { useCallback, useState } from 'react';
import { useLibrary, useTable } from '../../ui/context.ts';
import { confirmHelp, HelpGate } from '../../ui/library/helpQuestion.tsx';
import { isOthersWin } from './model/watching.ts';
import { Replay, type ReplayProps } from './Replay.tsx';

/** A review is help, and so is watching someone else win. Either is asked for before anything shows. */
export function ReplayScreen(props: ReplayProps) {
  const { game, startsWithReview } = props;
  const [table, library] = [useTable(), useLibrary()];
  const [isSolution, setSolution] = useState(false);
  const ask = useCallback(async () => {
    const showsWin = await isOthersWin(library, game);
    setSolution(showsWin);
    return (!showsWin && !startsWithReview) || confirmHelp({ table, library }, game, showsWin ? 'solution' : 'hint');
  }, [table, library, game, startsWithReview]);
  return (
    <HelpGate ask={ask}>
      <Replay {...props} isSolution={isSolution} />
    </HelpGate>
  );
}
