import { defineConfig } from 'vite';

// The command as one file with its dependencies inside, so that the installed package needs no others.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'build',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { entryFileNames: 'gaps.js', codeSplitting: false } },
  },
});
