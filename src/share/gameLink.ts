import type { Game, StoredGame } from '../game/index.ts';
import { versionOf } from '../rules/index.ts';
import { BitReader } from './bits.ts';
import { NEWEST_VERSION, type Read } from './imported.ts';
import { lineToBits, takeLine } from './lineBits.ts';
import { seal, unseal } from './linkCode.ts';

/** The line of play up to the cursor, in letters and digits only. */
export const makeGameCode = (game: Game): string => seal(versionOf(game), lineToBits(game));

export const makeGameFragment = (game: Game): string => `game=${makeGameCode(game)}`;

export function readGameCode(code: string): Read<StoredGame> {
  const content = unseal(code, NEWEST_VERSION);
  return content.ok ? takeLine(new BitReader(content.value.bits), content.value.version) : content;
}
