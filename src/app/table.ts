import { createActor } from 'xstate';
import { coachMachine } from '../../machines/coach.ts';
import { DEAL_MS, gameMachine, SHUFFLE_MS } from '../../machines/game.ts';
import type { Solver } from '../../machines/solverPort.ts';
import { type Command, commandFor, type Game, type HelpKind, type Library, positionOf } from '../game/index.ts';
import { isOver, phaseOf, type Rules, type SolvedDeal, sameRules } from '../rules/index.ts';
import { notices as text } from '../text/notices.ts';
import { motionScale } from '../ui/common/motion.ts';
import type { Notices, Services, Table } from '../ui/services.ts';
import { freshGame, gameAlong, randomDeal } from './dealing.ts';
import { createPlayClock } from './playClock.ts';
import { GAME_NOTICE, type StorageNotices } from './storageNotices.ts';
import { type Resumed, resumable, tabGame } from './storedGames.ts';
import { createSync } from './sync.ts';
import { withUnsaved } from './withUnsaved.ts';

interface Needs {
  /** Missing on a first visit, and when storage has failed. */
  readonly resumed: Resumed | undefined;
  readonly isFirstVisit: boolean;
  readonly library: Library;
  readonly solver: Solver;
  readonly settings: Services['settings'];
  readonly notices: Notices;
  readonly tell: StorageNotices;
}

/** Wires the game, its saving, its clock and its coach, outside React so that nothing runs twice. */
export function createTable({ resumed, isFirstVisit, library, solver, settings, notices, tell }: Needs): Table {
  const scaled = (milliseconds: number) => () => milliseconds * motionScale(settings.get().speed);
  const machine = gameMachine.provide({ delays: { dealTime: scaled(DEAL_MS), shuffleTime: scaled(SHUFFLE_MS) } });
  const anyGame = () => freshGame(randomDeal(), settings.get().rules);
  const first = resumed?.game ?? anyGame();
  const game = createActor(machine, { input: { game: first } }).start();
  const coachInput = { solve: solver.solve, position: positionOf(first), meter: settings.get().meter };
  const coach = createActor(coachMachine, { input: coachInput }).start();
  const sync = createSync(game, library, tell);
  const clock = createPlayClock();
  const current = () => game.getSnapshot().context.game;
  const send = (command: Command) =>
    game.send({ type: 'COMMAND', command, stamp: { at: Date.now(), clock: clock.read() } });
  const recordOnce = (kind: HelpKind) => current().help.includes(kind) || send({ type: 'help', kind });
  /** A deal that nobody asked for is stored only once it is seen, so that watching a shared game writes nothing. */
  let unseen = isFirstVisit ? first : undefined;
  let solved: (SolvedDeal & { rules: Rules }) | undefined;

  function put(type: 'DEAL' | 'LOAD', next: Game) {
    coach.send({ type: 'STOP' });
    notices.dismiss(GAME_NOTICE);
    tell.notGone();
    game.send({ type, game: next });
  }

  function putAndSave(type: 'DEAL' | 'LOAD', next: Game) {
    put(type, next);
    sync.save(next);
  }

  game.subscribe(({ context }) => {
    clock.follow(context.game);
    const position = positionOf(context.game);
    if (position !== coach.getSnapshot().context.position) coach.send({ type: 'POSITION', position });
  });
  library.subscribe(({ id, ownSave }) => ownSave && id === current().id && tabGame.write(id));
  document.addEventListener('visibilitychange', () => document.hidden || sync.refresh());
  settings.subscribe(() => coach.send({ type: 'METER', on: settings.get().meter }));
  coach.on('failed', () => notices.show({ key: 'coach', lasts: 'screen', tone: 'warning', text: text.coachFailed }));
  coach.on('hinted', () => send({ type: 'help', kind: 'hint' }));
  coach.on('step', ({ step, task }) => {
    if (task === 'autoplay') recordOnce('autoplay');
    send(commandFor(step));
  });

  clock.follow(first);
  if (resumed) game.send({ type: 'SETTLE' });
  if (resumed?.storedId === first.id) {
    sync.markStored(first.id);
    tabGame.write(first.id);
  }

  const table: Table = {
    game,
    coach,
    saving: sync.saving,
    isFirstVisit,
    current,
    elapsed: clock.read,

    play(command) {
      coach.send({ type: 'STOP' });
      send(command);
    },

    deal(deal, rules, solution) {
      const next = freshGame(deal ?? randomDeal(), rules);
      if (solution) solved = { deal: next.deal, rules, line: solution };
      putAndSave('DEAL', next);
    },

    open(deal, rules) {
      const playing = current();
      const isOpen = !isOver(phaseOf(positionOf(playing)));
      const isSame = playing.origin === 'own' && playing.deal === deal && sameRules(playing.rules, rules);
      if (!isOpen || !isSame) table.deal(deal, rules);
    },

    async resume(id) {
      if (id === current().id) return true;
      const opened = await withUnsaved(library, sync.saving).open(id);
      const found = resumable(opened);
      if (found) (found.storedId === found.game.id ? putAndSave : put)('LOAD', found.game);
      tell.ifNotWhole(id, opened);
      return found !== undefined;
    },

    practise: ({ deal, rules }, line) => putAndSave('LOAD', gameAlong(deal, rules, line)),

    async solution(signal) {
      const { id, deal, rules } = current();
      if (solved?.deal !== deal || !sameRules(solved.rules, rules)) {
        const line = await solver.solveDeal(deal, rules, signal);
        if (!line || signal.aborted) return null;
        solved = { deal, rules, line };
      }
      if (current().id === id) recordOnce('solution');
      return gameAlong(deal, rules, solved.line);
    },

    async remove(id) {
      const wasOnTable = id === current().id;
      const putBack = await sync.remove(id);
      const standIn = wasOnTable ? anyGame() : undefined;
      if (standIn) {
        unseen = standIn;
        put('LOAD', standIn);
      }
      return async () => {
        await putBack();
        if (current() === standIn) await table.resume(id);
      };
    },

    setOnScreen(onScreen) {
      clock.setOnScreen(onScreen);
      if (!onScreen) coach.send({ type: 'STOP' });
      else if (unseen === current()) sync.save(unseen);
      if (onScreen) unseen = undefined;
    },
  };
  return table;
}
