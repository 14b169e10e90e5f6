/** What the built files may use although a supported browser lacks it, under the reason why. */
export const ALLOWED: Readonly<Record<string, readonly string[]>> = {
  'The app tests for it first.': [
    'navigator.canShare',
    'navigator.locks',
    'navigator.share',
    'navigator.vibrate',
    'navigator.wakeLock',
    'requestIdleCallback',
    '.getWeekInfo()',
  ],
  'React tests for it first, or catches its failure.': [
    'navigation',
    'navigator.connection',
    'setImmediate',
    '.startViewTransition()',
  ],
  'It is a method of the app or of a library, which only shares its name with a new built-in.': [
    '.bytes()',
    '.drop()',
    '.dispose()',
    '.take()',
  ],
  'A browser without it has no forced colours, mouse pointer, resizing handle, tap flash or callout to style.': [
    '@media (forced-colors)',
    'forced-color-adjust',
    'cursor: default',
    'cursor: pointer',
    'resize',
    '-webkit-tap-highlight-color',
    '-webkit-touch-callout',
  ],
  'Without it, a move only restyles more elements.': ['@property'],
  'Without it, the page behind a dialog may scroll too.': ['overscroll-behavior'],
};
