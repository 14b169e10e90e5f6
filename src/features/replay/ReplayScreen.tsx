import { t } from '@lingui/core/macro';
import { useCallback, useState } from 'react';
import { helpAt, wouldCostRecord } from '../../play/help.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { confirmReview, HelpGate, takeHelp } from '../../ui/library/helpQuestion.tsx';
import { isOthersWin } from './model/watching.ts';
import { Replay, type ReplayProps } from './Replay.tsx';

/** A review is help, and so is watching someone else win. Either is asked for before anything shows. */
export function ReplayScreen(props: ReplayProps) {
  const { game, startsWithReview } = props;
  const [table, library] = [useTable(), useLibrary()];
  const [isSolution, setSolution] = useState(false);
  const ask = useCallback(async () => {
    const owners = { table, library };
    const isNews = (await isOthersWin(library, game)) && (await helpAt(owners, game)) !== 'assisted';
    if (isNews && (await wouldCostRecord(owners, game))) {
      return takeHelp(owners, game, 'solution', t`This replay shows how to win the deal.`);
    }
    // With nothing at stake, the replay itself says what watching on will mean.
    setSolution(isNews);
    return !startsWithReview || confirmReview(owners, game);
  }, [table, library, game, startsWithReview]);
  return (
    <HelpGate ask={ask}>
      <Replay {...props} isSolution={isSolution} />
    </HelpGate>
  );
}
