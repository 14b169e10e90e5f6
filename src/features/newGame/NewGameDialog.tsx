import './newGame.css';
import { t } from '@lingui/core/macro';
import { useEffect, useId, useState } from 'react';
import { type Game, isTouched } from '../../game/index.ts';
import { settings } from '../../platform/settings.ts';
import { dealNewGame, wouldGiveUp } from '../../play/choosing.ts';
import { randomDeal } from '../../play/dealing.ts';
import { isDaily, MAX_DEAL, parseDeal, type Winnable } from '../../rules/index.ts';
import { setupErrorText } from '../../text/setupErrors.ts';
import { digitsOf } from '../../text/typedNumber.ts';
import { useEvaluator, useLibrary, useTable } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { Choices } from '../../ui/kit/fields.tsx';
import { GamePicker } from './GamePicker.tsx';
import { lastPlayed } from './model/offers.ts';

type Source = 'random' | Winnable;

export function NewGameDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const [table, library, evaluator] = [useTable(), useLibrary(), useEvaluator()];
  const [source, setSource] = useState<Source>('random');
  const [typed, setTyped] = useState('');
  const [last] = useState(() => lastPlayed(game, settings.get()));
  const [rules, setRules] = useState(last);
  // It cannot be closed again, so no choice is ever out of sight.
  const [showsAll, setShowsAll] = useState(false);
  const [problem, setProblem] = useState('');
  const [search, setSearch] = useState<AbortController | null>(null);
  const problemId = useId();
  const hasNumber = typed.trim() !== '';
  const deal = parseDeal(digitsOf(typed));
  // A daily deal only sets the game aside, even when it is asked for by its number.
  const givesUp = wouldGiveUp(game) && !(deal.ok && isDaily({ deal: deal.value, rules }));
  useEffect(() => () => search?.abort(), [search]);

  /** Any change of mind ends a search for what was asked before. */
  function revise(change: () => void) {
    setSearch(null);
    setProblem('');
    change();
  }

  function start(number: number) {
    settings.chooseRules(rules);
    onClose();
    void dealNewGame({ table, library }, { deal: number, rules });
  }

  async function findWinnable(kind: Winnable) {
    const controller = new AbortController();
    setSearch(controller);
    const found = await evaluator.findWinnableDeal(rules, kind, controller.signal).catch(() => undefined);
    if (controller.signal.aborted) return;
    if (found) return start(found);
    setSearch(null);
    setProblem(
      found === null
        ? t`No such deal was found this time. Try again, or allow more shuffles.`
        : t`The coach could not run, so no deal can be proven. A random deal still works.`,
    );
  }

  function onSubmit() {
    setProblem('');
    if (hasNumber) {
      if (deal.ok) start(deal.value);
      else setProblem(setupErrorText(deal.error));
    } else if (source === 'random') start(randomDeal());
    else if (!search) void findWinnable(source);
  }

  function pickSource(picked: Source) {
    setSource(picked);
    setTyped('');
  }

  const footer = (
    <>
      <div id={problemId} className="footer-note" aria-live="polite">
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        {search && <p>{t`Looking for a deal and proving that it can be won…`}</p>}
        {search && <progress aria-label={t`Looking for a deal and proving that it can be won…`} />}
        {!problem && !search && isTouched(game) && (
          <p className="note">
            {givesUp
              ? t`Your current game is kept in Progress, and counts as not won until you win it.`
              : t`Your current game is kept in Progress.`}
          </p>
        )}
      </div>
      {!showsAll && <Button label={t`More games`} onClick={() => setShowsAll(true)} />}
      <Button label={t({ message: 'Deal', context: 'verb' })} isPrimary type="submit" data-autofocus />
    </>
  );
  return (
    <Dialog
      title={t`New game`}
      className={showsAll ? 'new-game all-games' : 'new-game'}
      footer={footer}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <GamePicker last={last} rules={rules} showsAll={showsAll} onChange={(next) => revise(() => setRules(next))} />
      {showsAll && (
        <div>
          <Choices
            legend={t`Cards`}
            options={{
              random: t`Random`,
              winnable: t`Winnable`,
              'winnable-without-shuffle': t`Winnable without a shuffle`,
            }}
            value={hasNumber ? null : source}
            onChange={(picked) => revise(() => pickSource(picked))}
          />
          <label className="field-label deal-number">
            {t`Or a deal number`}
            <input
              inputMode="numeric"
              autoComplete="off"
              placeholder={t`1 to ${MAX_DEAL}`}
              value={typed}
              aria-invalid={hasNumber && problem !== ''}
              aria-describedby={problemId}
              onChange={({ target }) => revise(() => setTyped(target.value))}
            />
          </label>
        </div>
      )}
    </Dialog>
  );
}
