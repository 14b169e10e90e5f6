import type { Damage } from '../game/index.ts';
import { type Form, MAX_BACKUP_BYTES, MAX_TEXT_BYTES, type Played, type ReadError } from '../share/imported.ts';
import { number, quoted } from './format.ts';
import { refusalText, setupErrorText } from './refusals.ts';

const FORM_NAMES: Record<Form, string> = { text: 'log', link: 'link', json: 'file' };

const CUT_SHORT: Record<Form, string> = {
  text: 'The log was cut short: its last word, “end”, is missing.',
  link: 'The link was cut short. Copy all of it, or ask for it again.',
  json: 'The JSON was cut short: it stops before its closing brackets.',
};

const BAD_FIELDS = {
  version: 'The JSON has no valid “version”.',
  games: 'The JSON has no list of “games”.',
  id: 'The game has no valid “id”: 1 to 200 letters, digits, “-”, “_” or “~”.',
  events: 'The game has no list of “events”.',
};

const megabytes = (bytes: number) => `${number(bytes / 1_000_000)} MB`;

function tooLargeText(form?: 'text' | 'link'): string {
  if (form === 'link') return 'The links are too large to read at once.';
  if (form === 'text') return `This is too large: the limit for a text log is ${megabytes(MAX_TEXT_BYTES)}.`;
  return `This is too large: the limit is ${megabytes(MAX_BACKUP_BYTES)} for a backup and ${megabytes(MAX_TEXT_BYTES)} for a text log.`;
}

/** Moves are numbered as on the table, without shuffles. The count with them helps to find the word in a log. */
function stepPlace(step: string, { moves, shuffles }: Played, event?: number): string {
  const isShuffle = step === 'shuffle';
  const counted = event === undefined ? `step ${number(moves + shuffles + 1)}` : `event ${number(event)}`;
  if (isShuffle) return `The shuffle ${moves > 0 ? `after move ${number(moves)}` : 'before any move'} (${counted})`;
  return `Move ${number(moves + 1)} (${event === undefined && shuffles === 0 ? step : `${step}, ${counted}`})`;
}

function damageText({ field, value }: Damage): string {
  if (value === undefined) return `it has no valid “${field}”`;
  return `its “${field}” cannot be ${typeof value === 'string' ? `the text ${quoted(value)}` : value}`;
}

function causeText(error: ReadError): string {
  switch (error.code) {
    case 'empty':
      return 'There is nothing to read: it is empty.';
    case 'binary':
      return 'This is a binary file, not a Gaps log, link or JSON export.';
    case 'unrecognised':
      return 'No game was found. Expected a Gaps link, a JSON export, or a log that starts with “Gaps log v1”.';
    case 'several-deals':
      return 'There are links to several deals here. Open one at a time.';
    case 'too-large':
      return tooLargeText(error.form);
    case 'cut-short':
      return CUT_SHORT[error.form];
    case 'newer-version':
      return `This ${FORM_NAMES[error.form]} is in a newer version of the format, ${quoted(`v${error.version}`)}. Update Gaps to open it.`;
    case 'too-many-events':
      return `The game is too long. ${refusalText({ code: error.code })}`;
    case 'no-header':
      return 'The log lacks its first line, “Gaps log v1”.';
    case 'no-deal':
      return 'The log has no deal number. It needs one before its moves, such as “deal=1”.';
    case 'damaged-link':
      return 'The link is damaged: some of it was changed on the way. Ask for it again.';
    case 'bad-setup':
      return setupErrorText(error.cause);
    case 'not-a-step':
      return `${stepPlace(quoted(error.word), error.played)} is an unknown word. Expected a card such as 8S or 2H/3, “shuffle” or “end”.`;
    case 'too-deep':
      return 'The JSON is nested too deeply to be a Gaps export.';
    case 'bad-json':
      return 'The JSON is damaged: its syntax is not valid.';
    case 'foreign-json':
      return 'This JSON is not a Gaps game or backup.';
    case 'bad-field':
      return BAD_FIELDS[error.field];
    case 'unreadable-event':
      return `Event ${number(error.event)} is damaged: ${damageText(error)}.`;
    case 'illegal-step':
      return `${stepPlace(error.step, error.played, error.event)} is illegal. ${refusalText(error.cause)}`;
    case 'illegal-event':
      return `Event ${number(error.event)} is illegal. ${refusalText(error.cause)}`;
  }
}

/** Why an import is refused. */
export const readErrorText = (error: ReadError): string =>
  error.game === undefined ? causeText(error) : `Game ${number(error.game)}: ${causeText(error)}`;
