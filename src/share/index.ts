export { makeDealFragment, type Setup } from './dealLink.ts';
export { makeGameFragment } from './gameLink.ts';
export * from './imported.ts';
export { readFile } from './readFile.ts';
export { readImport, readImportNow } from './readImport.ts';
export { readGame } from './readJson.ts';
export { makeTextLog } from './textLog.ts';
export { BACKUP_CLOSING, backupEntry, backupOpening, makeGameJson } from './writeJson.ts';
