import { setTimeout as sleep } from 'node:timers/promises';
import { inTurns, type Tab } from './bareBrowser.ts';
import { repeated } from './figures.ts';
import { type Profile, SETTLE_MS } from './profile.ts';

const PRESS_MS = 60;
const AFTER_TAP_MS = 600;
const SAME_PLACE_PX = 10;
/** Each of these allows at least `TAPS_A_DEAL` taps before it needs a 2 or a shuffle. */
const DEALS = [1, 2, 3];
const TAPS_A_DEAL = 10;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** What Playwright's and Puppeteer's sessions have in common. */
interface Touchscreen {
  send(method: 'Input.dispatchTouchEvent', event: { type: 'touchStart' | 'touchEnd'; touchPoints: Point[] }): unknown;
}

/** Runs in the page. */
export const middlesOf = (selector: string): Point[] =>
  Array.from(document.querySelectorAll(selector), (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });

/** Presses for as long as a quick finger does. */
export async function press(screen: Touchscreen, point: Point): Promise<void> {
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
  await sleep(PRESS_MS);
}

export async function lift(screen: Touchscreen): Promise<void> {
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Runs in the page: times the first save of an event that begins after each tap. */
function watchSaves(): void {
  let unsaved: Event | undefined;
  addEventListener('pointerup', (event) => (unsaved = event), true);
  window.saveTimes = [];
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (...record) {
    if (unsaved && this.name === 'events') {
      const liftedAt = unsaved.timeStamp;
      unsaved = undefined;
      this.transaction.addEventListener('complete', ({ timeStamp }) => window.saveTimes.push(timeStamp - liftedAt));
    }
    return add.apply(this, record);
  };
}

/** Runs in the page: takes the time of the last tap's save, and waits for a slow one. */
async function takeSaveTime(): Promise<number> {
  for (let waits = 0; waits < 50; waits++) {
    const time = window.saveTimes.pop();
    if (time !== undefined) return time;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error('A tap was not saved');
}

async function hasCardAt({ profile, evaluate }: Tab, { x, y }: Point): Promise<boolean> {
  const cards = await evaluate(middlesOf, profile.site.card);
  return cards.some((card) => Math.hypot(card.x - x, card.y - y) < SAME_PLACE_PX);
}

/** The time that the main thread has spent in tasks of any kind: script, style, layout and paint. */
async function busyTime({ devtools }: Tab): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  const tasks = metrics.find(({ name }) => name === 'TaskDuration');
  if (!tasks) throw new Error('The browser does not time its tasks');
  return tasks.value * 1000;
}

async function measureTap(tab: Tab): Promise<{ work: number; save: number }> {
  const [point] = await tab.evaluate(middlesOf, tab.profile.site.movable);
  if (!point || !(await hasCardAt(tab, point))) throw new Error('There is no card to tap');
  await press(tab.devtools, point);
  const before = await busyTime(tab);
  await lift(tab.devtools);
  await sleep(AFTER_TAP_MS);
  const work = (await busyTime(tab)) - before;
  const save = await tab.evaluate(takeSaveTime);
  if (await hasCardAt(tab, point)) throw new Error('A tap moved no card');
  return { work, save };
}

async function measureDeal(tab: Tab, round: number) {
  await tab.devtools.send('Page.navigate', { url: `${tab.profile.url}#deal=${DEALS[round]}` });
  await sleep(SETTLE_MS);
  await tab.evaluate(watchSaves);
  // The thread's own clock stands still while another program has the core.
  await tab.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return repeated(TAPS_A_DEAL, () => measureTap(tab));
}

/**
 * For each profile, the main thread's work in the 600 ms after the finger lifts, and the times from the lift until the
 * move's transaction is complete.
 */
export async function tapTimes(profiles: readonly Profile[]): Promise<{ work: number[][]; save: number[][] }> {
  const taps = (await inTurns(profiles, DEALS.length, measureDeal)).map((deals) => deals.flat());
  return {
    work: taps.map((times) => times.map(({ work }) => work)),
    save: taps.map((times) => times.map(({ save }) => save)),
  };
}

declare global {
  interface Window {
    saveTimes: number[];
  }
}
