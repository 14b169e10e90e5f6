#!/usr/bin/env node
import { join } from 'node:path';
import { version } from '../../package.json';
import { speakEnglish } from '../text/english.ts';
import { HELP, type Invocation, parseInvocation } from './arguments.ts';
import { runPuzzles } from './puzzles.ts';
import { runReview } from './review.ts';
import { runServe } from './serve.ts';
import { runSolve } from './solve.ts';
import { complain, messageOf, print } from './terminal.ts';
import { runVerify } from './verify.ts';

const USAGE_ERROR = 2;

/** This file runs as build/gaps.js, and the package holds the built app beside that folder. */
const APP_DIRECTORY = join(import.meta.dirname, '..', 'dist');

function run(invocation: Invocation): Promise<void> {
  switch (invocation.command) {
    case 'help':
      return print(HELP);
    case 'version':
      return print(version);
    case 'serve':
      return runServe(APP_DIRECTORY, invocation.port);
    case 'verify':
      return runVerify(invocation);
    case 'review':
      return runReview(invocation);
    case 'solve':
      return runSolve(invocation);
    case 'puzzles':
      return runPuzzles(invocation);
  }
}

// A reader that has seen enough, as `head` does, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') complain(`Cannot write the output: ${error.message}`);
  process.exit();
});
process.stderr.on('error', () => process.exit());

speakEnglish();
const invocation = parseInvocation(process.argv.slice(2));
if (invocation.ok) await run(invocation.value).catch((error) => complain(messageOf(error)));
else complain(`${invocation.error}\nTry “gaps --help”.`, USAGE_ERROR);
