import './newGame.css';
import { type FormEvent, useEffect, useId, useState } from 'react';
import { isTouched } from '../../game/index.ts';
import { dailyDeal, parseDeal, rulesName, type Winnable } from '../../rules/index.ts';
import { common } from '../../text/common.ts';
import { newGame as text } from '../../text/dialogs.ts';
import { setupErrorText } from '../../text/refusals.ts';
import { Choices } from '../common/Choices.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { useServices } from '../services.ts';
import type { DialogProps } from './dialogProps.ts';
import { RulesPicker } from './RulesPicker.tsx';

/** How far back to look for a game of today's deal to go on with. */
const RECENT_GAMES = 50;

type Source = keyof typeof text.deals;

/** Forgives what people put in a long number: a leading `#`, spaces, and separators between groups of three. */
function digitsOf(typed: string): string {
  const number = typed.normalize('NFKC').trim().replace(/^#\s*/, '');
  return /^\d{1,3}([ ,.']\d{3})+$/.test(number) ? number.replace(/\D/g, '') : number;
}

export function NewGameDialog({ game, onClose }: DialogProps) {
  const { table, library, solver, settings } = useServices();
  const [source, setSource] = useState<Source>('random');
  const [typed, setTyped] = useState('');
  const [rules, setRules] = useState(game.rules);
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

  function start(deal: () => void) {
    settings.chooseRules(rules);
    onClose();
    deal();
  }

  async function findWinnable(kind: Winnable) {
    const controller = new AbortController();
    setSearch(controller);
    const found = await solver.findWinnableDeal(rules, kind, controller.signal).catch(() => undefined);
    if (controller.signal.aborted) return;
    if (found) return start(() => table.deal(found.deal, rules, found.line));
    setSearch(null);
    setProblem(found === null ? text.notFound : text.failed);
  }

  async function openToday() {
    const today = dailyDeal(new Date());
    const recent = await library.recent(RECENT_GAMES).catch(() => []);
    const begun = recent.find(
      (one) =>
        one.deal === today && one.origin === 'own' && one.outcome === 'unfinished' && one.rules === rulesName(rules),
    );
    if (begun) await table.resume(begun.id).catch(() => false);
    table.open(today, rules);
  }

  function onSubmit(event: FormEvent) {
    event.preventDefault();
    setProblem('');
    if (hasNumber) {
      const deal = parseDeal(digitsOf(typed));
      if (deal.ok) start(() => table.deal(deal.value, rules));
      else setProblem(setupErrorText(deal.error));
    } else if (source === 'random') start(() => table.deal(null, rules));
    else if (source === 'daily') start(() => void openToday());
    else if (!search) void findWinnable(source);
  }

  function pickSource(picked: Source) {
    setSource(picked);
    setTyped('');
  }

  return (
    <Dialog title={text.title} onClose={onClose} className="new-game">
      <form onSubmit={onSubmit} noValidate>
        <div className="dialog-body">
          <div>
            <Choices
              legend={text.dealLegend}
              options={text.deals}
              value={hasNumber ? null : source}
              onChange={(picked) => revise(() => pickSource(picked))}
            />
            <label className="field-label deal-number">
              {text.number}
              <input
                inputMode="numeric"
                autoComplete="off"
                placeholder={text.numberHint}
                value={typed}
                aria-invalid={hasNumber && problem !== ''}
                aria-describedby={problemId}
                onChange={({ target }) => revise(() => setTyped(target.value))}
              />
            </label>
          </div>
          <RulesPicker rules={rules} onChange={(next) => revise(() => setRules(next))} />
        </div>
        <footer>
          <div id={problemId} className="footer-note" aria-live="polite">
            {problem && (
              <p className="problem" role="alert">
                {problem}
              </p>
            )}
            {search && <p>{text.searching}</p>}
            {search && <progress aria-label={text.searching} />}
            {!problem && !search && isTouched(game) && <p className="note">{text.kept}</p>}
          </div>
          <button type="button" className="button" onClick={onClose}>
            {common.cancel}
          </button>
          <button type="submit" className="button primary" data-autofocus>
            {text.start}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
