import { type Game, positionOf } from '../game/index.ts';
import { isOver, phaseOf } from '../rules/index.ts';
import { notices as text } from '../text/notices.ts';
import { loadExporting } from '../ui/exchange/load.ts';
import type { Services } from '../ui/services.ts';
import { isInstalled } from './install.ts';
import { slot } from './webStorage.ts';

const WORTH_KEEPING_EVENTS = 20;
const CELEBRATION_MS = 3500;

/**
 * Asks the browser never to evict the games. Some browsers put that to the player, so it waits until they have played
 * a game out, or left a real one for the next.
 */
export function askForPersistence(services: Services): void {
  const { table, notices, install } = services;
  const suggested = slot('localStorage', 'backup-suggested');
  let isGranted: Promise<boolean | undefined> | undefined;
  let lastPlayed: Game | undefined;

  const ask = () => (isGranted ??= Promise.resolve(navigator.storage?.persist?.()).catch(() => false));

  async function suggestBackup(game: Game) {
    // A notice moves the board, so it never arrives once play has gone on.
    if ((await ask()) || suggested.read() || table.current() !== game) return;
    suggested.write(true);
    const backUp = { label: text.backUp, run: async () => (await loadExporting()).downloadBackup(services) };
    const offers = install.get() === 'prompt' ? [{ label: text.install, run: install.prompt }] : [];
    notices.show({
      key: 'persistence',
      lasts: 'screen',
      text: text.mayBeCleared(isInstalled()),
      actions: [...offers, backUp],
    });
  }

  table.game.on('played', ({ game }) => {
    lastPlayed = game;
    if (!isOver(phaseOf(positionOf(game)))) return;
    void ask();
    setTimeout(suggestBackup, CELEBRATION_MS, game);
  });
  table.game.on('dealt', ({ game }) => {
    if (lastPlayed && lastPlayed.events.length >= WORTH_KEEPING_EVENTS) void suggestBackup(game);
  });
}
