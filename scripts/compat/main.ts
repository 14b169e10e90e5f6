import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALLOWED, CAVEATS_READ } from './allowed.ts';
import { floorInWords } from './floor.ts';
import { checkScript } from './scripts.ts';
import { checkStyles } from './styles.ts';

// Fails if a built script or style sheet uses something that a supported browser lacks, has in part, or has with a
// note. It knows features by their names in MDN's tables, so it can miss a new option of an old feature. Exceptions go
// in allowed.ts.

const folder = process.argv[2] ?? 'dist';
const allowed = { missing: Object.values(ALLOWED).flat(), caveat: Object.values(CAVEATS_READ).flat() };
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.(js|css)$/.test(file));

const faults = new Set(
  files.flatMap((file) =>
    (file.endsWith('.css') ? checkStyles : checkScript)(readFileSync(join(folder, file), 'utf8'))
      .filter(({ feature, kind }) => !allowed[kind].includes(feature))
      .map(({ feature, fault }) => `${file}: ${feature} ${fault}`),
  ),
);
if (files.length === 0) faults.add(`${folder} has no scripts or styles.`);

if (faults.size > 0) {
  console.error([...faults, 'Do without these, or give a reason in scripts/compat/allowed.ts.'].join('\n'));
  process.exitCode = 1;
} else console.log(`${files.length} files need nothing newer than ${floorInWords()}.`);
