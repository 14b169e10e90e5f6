import { lingui } from '@lingui/vite-plugin';
import babel from '@rolldown/plugin-babel';
import type { PluginOption } from 'vite';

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
];
