import { dealtOf, type Game, type Settings } from '../game/index.ts';
import type { PuzzleLog } from '../puzzles/index.ts';
import { versionOf } from '../rules/index.ts';

import type { Transfer } from './imported.ts';

export const GAME_FORMAT = 'gaps-game';
export const BACKUP_FORMAT = 'gaps-backup';

const opening = (format: string, version: number, fields: object = {}, lists = '') =>
  `${JSON.stringify({ format, version, ...fields }).slice(0, -1)},${lists}"games":[\n`;

/** An event has a line to itself, which mail leaves unbroken. */
const eventLines = (events: readonly unknown[]) => events.map((event) => JSON.stringify(event ?? null)).join(',\n');

const puzzleEntry = ({ v, id, events }: PuzzleLog) =>
  `{"v":${v},"id":${JSON.stringify(id)},"events":[\n${eventLines(events)}\n]}`;

const puzzleList = (logs: readonly PuzzleLog[]) =>
  logs.length > 0 ? `"puzzles":[\n${logs.map(puzzleEntry).join(',\n')}\n],` : '';

/**
 * A backup is written in pieces, so that no step holds it whole: this, an entry for each game, and the closing.
 * `version` is the highest that any of the games needs.
 */
export const backupOpening = (
  settings: Settings,
  gameCount: number,
  version = 1,
  puzzles: readonly PuzzleLog[] = [],
  transfer?: Transfer,
): string =>
  opening(
    BACKUP_FORMAT,
    Math.max(version, versionOf(settings)),
    { gameCount, settings, transfer },
    puzzleList(puzzles),
  );

/** `index` counts the entries written, from 0. */
export function backupEntry(record: { id: string; events: readonly unknown[] }, index: number): string {
  return `${index > 0 ? ',\n' : ''}{"id":${JSON.stringify(record.id)},"events":[\n${eventLines(record.events)}\n]}`;
}

export const BACKUP_CLOSING = '\n]}\n';

/** One game with every event, and so with every branch and time. */
export const makeGameJson = (game: Game): string =>
  opening(GAME_FORMAT, versionOf(dealtOf(game))) + backupEntry(game, 0) + BACKUP_CLOSING;

/** A backup of these games alone, so that they come back as the player's own. */
export const backupOf = (games: readonly Game[], settings: Settings): BlobPart[] => [
  backupOpening(settings, games.length, Math.max(1, ...games.map(versionOf))),
  ...games.map(backupEntry),
  BACKUP_CLOSING,
];
