import './newGame.css';
import { t } from '@lingui/core/macro';
import { useEffect, useId, useState } from 'react';
import { type Game, isTouched } from '../../game/index.ts';
import { settings } from '../../platform/settings.ts';
import { dealNewGame, playDaily, rulesAfter, wouldGiveUp } from '../../play/choosing.ts';
import { randomDeal } from '../../play/dealing.ts';
import { dailyDeal, MAX_DEAL, parseDeal, rulesName, type Winnable } from '../../rules/index.ts';
import { rulesTitle } from '../../text/rules.ts';
import { setupErrorText } from '../../text/setupErrors.ts';
import { digitsOf } from '../../text/typedNumber.ts';
import { useEvaluator, useLibrary, useTable } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { Choices } from '../../ui/kit/fields.tsx';
import { rulesInBrief } from '../help/rulesInWords.ts';
import { RulesPicker } from './RulesPicker.tsx';

type Source = 'random' | 'daily' | Winnable;

export function NewGameDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const [table, library, evaluator] = [useTable(), useLibrary(), useEvaluator()];
  const [source, setSource] = useState<Source>('random');
  const [typed, setTyped] = useState('');
  const [rules, setRules] = useState(rulesAfter(game, settings.get()));
  const [problem, setProblem] = useState('');
  const [search, setSearch] = useState<AbortController | null>(null);
  const problemId = useId();
  const hasNumber = typed.trim() !== '';
  useEffect(() => () => search?.abort(), [search]);

  /** Any change of mind ends a search for what was asked before. */
  function revise(change: () => void) {
    setSearch(null);
    setProblem('');
    change();
  }

  function start(deal: number) {
    settings.chooseRules(rules);
    onClose();
    void dealNewGame({ table, library }, { deal, rules });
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
      const deal = parseDeal(digitsOf(typed));
      if (deal.ok) start(deal.value);
      else setProblem(setupErrorText(deal.error));
    } else if (source === 'random') start(randomDeal());
    else if (source === 'daily') {
      onClose();
      void playDaily({ table, library }, dailyDeal(new Date()));
    } else if (!search) void findWinnable(source);
  }

  const [isCalm, setCalm] = useState(settings.get().calmMenu);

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
            {wouldGiveUp(game) && source !== 'daily'
              ? t`Your current game stays in History, and counts as not won until you win it.`
              : t`Your current game stays in History.`}
          </p>
        )}
      </div>
      <Button label={t`Cancel`} onClick={onClose} />
      <Button label={t({ message: 'Deal', context: 'verb' })} isPrimary type="submit" data-autofocus />
    </>
  );
  return (
    <Dialog
      key={String(isCalm)}
      title={t`New game`}
      className="new-game"
      footer={footer}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      {isCalm ? (
        <>
          <p>{`${rulesTitle(rulesName(rules))} · ${rulesInBrief(rules)}`}</p>
          <Button label={t`Show everything`} onClick={() => setCalm(false)} />
        </>
      ) : (
        <>
          <div>
            <Choices
              legend={t`Cards`}
              options={{
                random: t`Random`,
                daily: t`Today’s deal`,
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
          {source === 'daily' && !hasNumber ? (
            <p>{t`The daily deal is the same game for everyone, so it is played under the rules of Gaps.`}</p>
          ) : (
            <RulesPicker rules={rules} onChange={(next) => revise(() => setRules(next))} />
          )}
        </>
      )}
    </Dialog>
  );
}
