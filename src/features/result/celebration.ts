// The cards leave their runs, whirl round the table as one wheel, and go back.

const WHEEL_MS = 3000;
const STAGGER_MS = 10;
/** The parts of that time in which a card flies out, and flies back. */
const FLIGHT = 0.18;
const TURNS = 0.75;
const STOPS = 18;

/** 0 if the player wants no motion. */
export const pace = (): number => Number(getComputedStyle(document.documentElement).getPropertyValue('--pace'));

/** Each card's animation. Cancelling one puts the card straight back. */
export function celebrate(): Animation[] {
  const cards = Array.from(document.querySelectorAll<HTMLElement>('.cards .card'));
  const cellOf = (card: HTMLElement) => Number(card.style.getPropertyValue('--cell'));
  const [field, stage] = ['.cards', '.stage'].map((name) => document.querySelector(name) as HTMLElement);
  const [width, height] = [cards[0].offsetWidth, cards[0].offsetHeight];
  const [centreX, centreY] = [(field.offsetWidth - width) / 2, (field.offsetHeight - height) / 2];
  const margin = Math.max(width, height) * 0.55;
  const [reachX, reachY] = [stage.offsetWidth, stage.offsetHeight].map((side) => Math.max(side / 2 - margin, side / 4));
  // Whichever way the board is turned, a card's long side lies along its spoke.
  const lean = width > height ? 0 : 0.25;

  return cards
    .sort((a, b) => cellOf(a) - cellOf(b))
    .map((card, place) => {
      const start = place / cards.length - 0.5;
      const onWheel = Array.from({ length: STOPS + 1 }, (_, stop): Keyframe => {
        const turn = start + (stop / STOPS) * TURNS;
        const [x, y] = [Math.cos(turn * 2 * Math.PI) * reachX, Math.sin(turn * 2 * Math.PI) * reachY];
        return {
          offset: FLIGHT + (stop / STOPS) * (1 - 2 * FLIGHT),
          transform: `translate(${centreX + x}px, ${centreY + y}px) rotate(${turn + lean}turn)`,
          zIndex: place,
          easing: stop === STOPS ? 'ease-out' : 'linear',
        };
      });
      const atRest = (turns: number) => ({ transform: `${card.style.transform} rotate(${turns}turn)`, zIndex: place });
      const frames = [{ ...atRest(0), easing: 'ease-in' }, ...onWheel, atRest(1)];
      return card.animate(frames, { duration: WHEEL_MS * pace(), delay: (200 + place * STAGGER_MS) * pace() });
    });
}
