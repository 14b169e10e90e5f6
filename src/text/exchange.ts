import { counted, number } from './format.ts';

export const sharing = {
  title: 'Share',
  subject: (deal: number) => `Gaps, deal ${deal}`,
  gameLink: 'This game, move by move',
  gameLinkNote: 'The link holds the whole line of play.',
  qr: 'QR code of the link to this game',
  qrTooLong: 'This game is too long for a QR code.',
  dealLink: 'This deal, as a challenge',
  dealLinkNote: 'The same cards and rules, with no spoilers.',
  textLog: 'Text log',
  textLogNote: 'The moves as plain text.',
  json: 'JSON file',
  jsonNote: 'Every event, undone branch and time.',
  share: 'Share',
  copy: 'Copy',
  download: 'Download',
  action: (verb: string, what: string) => `${verb}: ${what}`,
  shared: 'Shared.',
  cancelled: 'Nothing was shared.',
  copied: 'Copied to the clipboard.',
  notCopied: 'This browser would not copy. Select the link and copy it yourself.',
  downloaded: (name: string) => `Downloaded as ${name}.`,
};

export const backup = {
  writing: 'Writing the backup…',
  written: (games: number, name: string) => `Backed up ${counted(games, 'game')} and your settings to ${name}.`,
  incomplete: (games: number) =>
    `${counted(games, 'game')} could not be read in full. History can export the raw events.`,
  onlyUnsaved: 'Storage is not answering, so this backup holds only what is in this tab.',
  rawFailed: 'The raw events could not be read, as storage is not answering.',
};

export interface Tally {
  readonly added: number;
  readonly extended: number;
  readonly unchanged: number;
}

const tallied = ({ added, extended, unchanged }: Tally) =>
  [
    `${counted(added, 'game')} added`,
    ...(extended > 0 ? [`${number(extended)} brought up to date`] : []),
    ...(unchanged > 0 ? [`${number(unchanged)} already here`] : []),
  ].join(', ');

export const importing = {
  openTitle: 'Open a shared game',
  openNote: 'Paste a link, a text log or JSON. You can also drop a file anywhere on this window.',
  pasteLabel: 'Link, text log or JSON',
  open: 'Open',
  chooseFile: 'Choose a file',
  backupTitle: 'Backup',
  backupNote:
    'Your games live only in this browser. A backup holds them all, with your settings. Restoring one adds what is missing and never overwrites newer play.',
  saveBackup: 'Save a backup',
  restore: 'Restore a backup',
  whoseBackup: (games: number) => `This is a backup of ${counted(games, 'game')}. Is it yours?`,
  restoreAsMine: 'Restore as mine',
  keepAsShared: 'Keep as a friend’s',
  checking: 'Checking every move…',
  restoring: 'Restoring…',
  restored: (tally: Tally) => `Backup restored: ${tallied(tally)}.`,
  refused: (cause: string, file?: string) => `${file ? `${file}: ` : ''}${cause} Nothing was imported.`,
  unreadableFile: 'The file could not be read.',
  storeFailed: 'Storage is full or not answering, so not everything was stored. It is safe to try again.',
  several: (games: number) => `${counted(games, 'game')} found`,
  keep: 'Keep in my history',
  keepAll: 'Keep all in my history',
  kept: (tally: Tally) =>
    tally.added + tally.extended === 0
      ? 'Already in your history, so nothing was added.'
      : `Kept in your history: ${tallied(tally)}.`,
  watch: 'Watch',
  more: (games: number) => `and ${counted(games, 'more game')}`,
};
