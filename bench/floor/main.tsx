// The least that the app's libraries can do: read a log, show 48 cards, and on a tap append a move and slide the card.
// It knows no rules: a tapped card goes to the first gap. It is a yardstick for start-up and taps, so add no work to it.
import { useSelector } from '@xstate/react';
import { type DBSchema, openDB } from 'idb';
import { createRoot } from 'react-dom/client';
import { assign, createActor, createMachine } from 'xstate';

interface Schema extends DBSchema {
  /** The cell that each moved card left. */
  events: { key: number; value: number };
}

const GAP = -1;
const OPENING = Array.from({ length: 52 }, (_, card) => (card % 13 ? card : GAP));
const moved = (cells: number[], from: number) => cells.with(cells.indexOf(GAP), cells[from]).with(from, GAP);
const at = (cell: number) => ({ transform: `translate(${Math.floor(cell / 13) * 100}%, ${(cell % 13) * 100}%)` });

const database = await openDB<Schema>('floor', 1, {
  upgrade: (db) => db.createObjectStore('events', { autoIncrement: true }),
});
const machine = createMachine({
  types: {} as { context: { cells: number[] }; events: { type: 'MOVE'; from: number } },
  context: { cells: (await database.getAll('events')).reduce(moved, OPENING) },
  on: {
    MOVE: {
      actions: [
        assign(({ context, event }) => ({ cells: moved(context.cells, event.from) })),
        ({ event }) => database.transaction('events', 'readwrite', { durability: 'strict' }).store.add(event.from),
      ],
    },
  },
});
const actor = createActor(machine).start();

function Board() {
  const cells = useSelector(actor, (snapshot) => snapshot.context.cells);
  return [
    cells.map((card, from) => (
      <button
        // biome-ignore lint/suspicious/noArrayIndexKey: A cell is its place on the board.
        key={from}
        type="button"
        style={at(from)}
        aria-label={`${card === GAP ? 'gap' : `${card} of cards`}, row ${Math.floor(from / 13) + 1}, column ${(from % 13) + 1}`}
        onPointerUp={() => card !== GAP && actor.send({ type: 'MOVE', from })}
      />
    )),
    OPENING.filter((card) => card !== GAP).map((card) => (
      <b key={card} style={at(cells.indexOf(card))}>
        {card}
      </b>
    )),
  ];
}

createRoot(document.getElementById('app') as HTMLElement).render(<Board />);
