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
    'showOpenFilePicker',
    'showSaveFilePicker',
  ],
  'A library tests for it first.': ['.toBase64()', '.captureStackTrace()', 'Error.captureStackTrace'],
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
  'Without them, the app offers no button to install, or tells how it is done on iOS.': [
    'appinstalled event',
    'beforeinstallprompt event',
  ],
  'Without it, the page closes without asking. Unsaved moves are in the journal by then.': ['beforeunload event'],
  'Without it, a move only restyles more elements.': ['@property'],
  'Without it, the page behind a dialog may scroll too.': ['overscroll-behavior'],
};

/** What the built files may use although MDN has a note on it or calls its support partial, under what the note comes to. */
// biome-ignore format: a name on each line would fill a page
export const CAVEATS_READ: Readonly<Record<string, readonly string[]>> = {
  'It tells of versions that are older than the supported ones.': [
    '.defineProperty()', 'Object.defineProperty', 'Node', 'navigator.onLine', 'calc()', 'display: flex',
    'display: grid', 'display: inline-flex', 'flex', 'flex-basis', 'flex-direction', 'order',
  ],
  'It is about a use that the app does not make.': [
    '.createElement()', '.createElementNS()', 'document.createElement', '.ping()', '.scrollIntoView()',
    'URL.createObjectURL', 'URL.revokeObjectURL', ':checked', ':first-line', 'border-radius', 'box-sizing',
    'contain: style', 'display: none', 'font-family', 'max-height', 'max-width', 'min-height', 'min-width',
    'overflow', 'text-transform', 'vh', 'vmax', 'vmin', 'vw',
  ],
  'It changes only the look, a little.': [
    ':hover', '@media (hover)', 'accent-color', 'background-image', 'box-shadow', 'cursor', 'devicePixelRatio',
    'outline',
  ],
  'It describes behaviour that the app can live with.': [
    '.click()', '.focus()', '.put()', 'blur event', 'document.hidden', 'navigator.languages', 'navigator.platform',
    'performance.now', 'requestAnimationFrame', 'touch-action', 'touch-action: manipulation', 'touch-action: pan-y',
    'touch-action: pinch-zoom', 'unhandledrejection event',
  ],
  'It applies only while the page is pinched larger.': [
    '.getBoundingClientRect()', 'innerHeight', 'innerWidth',
  ],
  'The app tests for it first.': [
    'navigator.serviceWorker',
  ],
};
