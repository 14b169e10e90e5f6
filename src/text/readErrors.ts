import { select, t } from '@lingui/core/macro';
import type { Damage } from '../game/index.ts';
import {
  type Form,
  MAX_BACKUP_BYTES,
  MAX_JSON_DEPTH,
  MAX_LINK_CHARACTERS,
  MAX_TEXT_BYTES,
  MAX_TRANSFER_BYTES,
  type Played,
  type ReadError,
} from '../share/imported.ts';
import { boardErrorText } from './boardErrors.ts';
import { number } from './format.ts';
import { quoted } from './quoting.ts';
import { refusalText } from './refusals.ts';
import { setupErrorText } from './setupErrors.ts';

function cutShortText(form: Form): string {
  if (form === 'text') return t`The log was cut short: its last word, “end”, is missing.`;
  if (form === 'link') return t`The link was cut short. Copy all of it, or ask for it again.`;
  return t`The JSON was cut short: it stops before its closing brackets.`;
}

function badFieldText(field: 'version' | 'games' | 'id' | 'events'): string {
  if (field === 'version') return t`The JSON has no valid “version”.`;
  if (field === 'games') return t`The JSON has no list of “games”.`;
  if (field === 'id') return t`The game has no valid “id”: 1 to 200 letters, digits, “-”, “_” or “~”.`;
  return t`The game has no list of “events”.`;
}

function tooLargeText(form?: 'text' | 'link' | 'transfer'): string {
  const [textLimit, backupLimit] = [MAX_TEXT_BYTES, MAX_BACKUP_BYTES].map((bytes) => number(bytes / 1_000_000));
  const linkLimit = number(form === 'transfer' ? MAX_TRANSFER_BYTES : MAX_LINK_CHARACTERS);
  if (form === 'link' || form === 'transfer')
    return t`The links are too large to read at once. The limit is ${linkLimit} characters.`;
  if (form === 'text') return t`This is too large: the limit for a text log is ${textLimit} MB.`;
  return t`This is too large: the limit is ${backupLimit} MB for a backup and ${textLimit} MB for a text log.`;
}

/** Moves are numbered as on the table, without shuffles. The count with them helps to find the word in a log. */
function placeOf({ moves, shuffles }: Played, event?: number) {
  const [stepNumber, eventNumber] = [number(moves + shuffles + 1), number(event ?? 0)];
  return {
    move: number(moves + 1),
    place: event === undefined ? t`step ${stepNumber}` : t`event ${eventNumber}`,
    needsPlace: event !== undefined || shuffles > 0,
  };
}

function illegalStepText(step: string, played: Played, event?: number): string {
  const { move, place, needsPlace } = placeOf(played, event);
  if (step !== 'shuffle')
    return needsPlace ? t`Move ${move} (${step}, ${place}) is illegal.` : t`Move ${move} (${step}) is illegal.`;
  const lastMove = number(played.moves);
  return played.moves > 0
    ? t`The shuffle after move ${lastMove} (${place}) is illegal.`
    : t`The shuffle before any move (${place}) is illegal.`;
}

function unknownWordText(word: string, played: Played): string {
  const { move, place, needsPlace } = placeOf(played);
  const cause = needsPlace
    ? t`Move ${move} (${word}, ${place}) is an unknown word.`
    : t`Move ${move} (${word}) is an unknown word.`;
  return `${cause} ${t`Expected a card such as 8S or 2H/3, “shuffle” or “end”.`}`;
}

function damageText(event: string, { field, value }: Damage): string {
  if (value === undefined) return t`Event ${event} is damaged: it has no valid “${field}”.`;
  if (typeof value === 'number') return t`Event ${event} is damaged: its “${field}” cannot be ${value}.`;
  const text = quoted(value);
  return t`Event ${event} is damaged: its “${field}” cannot be the text ${text}.`;
}

function causeText(error: ReadError): string {
  switch (error.code) {
    case 'empty':
      return t`There is nothing to read: it is empty.`;
    case 'binary':
      return t`This is a picture or binary file, not a Gaps log, link or JSON export.`;
    case 'unrecognised':
      return t`No game was found. Expected a Gaps link, a JSON export, a log that starts with “Gaps log v1”, or a board’s four rows.`;
    case 'bad-board':
      return boardErrorText(error.cause);
    case 'newer-rule': {
      if (error.word === undefined) return t`This link uses a rule from a newer version. Update Gaps to open it.`;
      const word = quoted(error.word);
      return t`Unknown rule word ${word}. If it is from a newer version, update Gaps to open this game.`;
    }
    case 'several-deals':
      return t`There are links to several deals here. Open one at a time.`;
    case 'too-large':
      return tooLargeText(error.form);
    case 'cut-short':
      return cutShortText(error.form);
    case 'newer-version': {
      const [form, version] = [error.form, quoted(`v${error.version}`)];
      return select(form, {
        text: `This log is in a newer version of the format, ${version}. Update Gaps to open it.`,
        link: `This link is in a newer version of the format, ${version}. Update Gaps to open it.`,
        other: `This file is in a newer version of the format, ${version}. Update Gaps to open it.`,
      });
    }
    case 'too-many-events':
      return `${t`The game is too long.`} ${refusalText({ code: error.code })}`;
    case 'no-header':
      return t`The log lacks its first line, “Gaps log v1”.`;
    case 'no-deal':
      return t`The log has no deal number. It needs one before its moves, such as “deal=1”.`;
    case 'damaged-link':
      return t`The link is damaged: some of it was changed on the way. Ask for it again.`;
    case 'bad-setup':
      return setupErrorText(error.cause);
    case 'not-a-step':
      return unknownWordText(quoted(error.word), error.played);
    case 'too-deep':
      return t`The JSON is nested too deeply to be a Gaps export. The limit is ${MAX_JSON_DEPTH} levels.`;
    case 'bad-json':
      return t`The JSON is damaged: its syntax is not valid.`;
    case 'foreign-json':
      return t`This JSON is not a Gaps game or backup.`;
    case 'bad-puzzle': {
      const puzzle = number(error.puzzle);
      return t`Entry ${puzzle} of the backup’s “puzzles” is damaged.`;
    }
    case 'bad-field':
      return badFieldText(error.field);
    case 'unreadable-event':
      return damageText(number(error.event), error);
    case 'illegal-step':
      return `${illegalStepText(error.step, error.played, error.event)} ${refusalText(error.cause)}`;
    case 'illegal-event': {
      const event = number(error.event);
      return `${t`Event ${event} is illegal.`} ${refusalText(error.cause)}`;
    }
  }
}

/** Why an import is refused. */
export function readErrorText(error: ReadError): string {
  const [game, board, cause] = [number(error.game ?? 0), number(error.board ?? 0), causeText(error)];
  if (error.board) return t`Board ${board}: ${cause}`;
  return error.game ? t`Game ${game}: ${cause}` : cause;
}
