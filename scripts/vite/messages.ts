import { runInNewContext } from 'node:vm';
import { lingui } from '@lingui/vite-plugin';
import babel from '@rolldown/plugin-babel';
import type { Plugin, PluginOption } from 'vite';
import { readCatalogue } from '../catalogues.ts';

/** Lingui's ids are hashes, which do not compress. Numbering the messages takes more than a kilobyte off the first board. */
function numberMessages(): Plugin {
  let ids: string[] = [];
  function toNumber(id: string): string {
    if (!ids.includes(id)) throw new Error(`Message ${id} is not in the catalogue. Run “npm run messages”.`);
    return String(ids.indexOf(id));
  }
  /** A list by number, with holes for the messages of the other part. */
  function toList(compiled: string): string {
    const catalogue = runInNewContext(compiled.slice(compiled.indexOf('JSON.parse')));
    const list = ids.map((id) => JSON.stringify(catalogue[id]) ?? '').join(',');
    return `export const messages = [${list.replace(/,+$/, '')}];`;
  }
  return {
    name: 'number-messages',
    apply: 'build',
    enforce: 'post',
    async buildStart() {
      ids = Object.keys({ ...(await readCatalogue('en', 'table')), ...(await readCatalogue('en', 'screens')) });
    },
    transform: {
      filter: { id: /\/src\/.*\.(tsx?|po)$/ },
      handler: (code, file) => ({
        code: file.endsWith('.po') ? toList(code) : code.replace(/(?<=\._\([^{]{0,80}\{\s*id: ")[^"]+/g, toNumber),
        map: null,
      }),
    },
  };
}

/** Compiles the catalogues, and turns each message in the source into a look-up. */
export const messages = (): PluginOption => [
  lingui({ failOnCompileError: true }),
  babel({
    presets: [
      {
        preset: { plugins: ['@lingui/babel-plugin-lingui-macro'] },
        rolldown: { filter: { code: '@lingui/core/macro' } },
      },
    ],
  }),
  numberMessages(),
];
