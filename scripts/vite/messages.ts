import { lingui } from '@lingui/vite-plugin';
import babel from '@rolldown/plugin-babel';
import type { Plugin, PluginOption } from 'vite';
import { readCatalogue } from '../catalogues.ts';

/** Lingui's ids are hashes, which do not compress. Numbering them takes a kilobyte off the first board. */
function shortIds(): Plugin {
  let numbers = new Map<string, string>();
  return {
    name: 'short-message-ids',
    apply: 'build',
    enforce: 'post',
    async buildStart() {
      const ids = Object.keys({ ...(await readCatalogue('en', 'table')), ...(await readCatalogue('en', 'screens')) });
      numbers = new Map(ids.map((id, index) => [id, String(index)]));
    },
    transform: {
      filter: { id: /\/src\/.*\.(tsx?|po)$/ },
      handler: (code) => ({
        code: code.replace(/(?<=id: ")[\w+/]{6}(?=")|(?<=\\")[\w+/]{6}(?=\\":\[)/g, (id) => numbers.get(id) ?? id),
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
  shortIds(),
];
