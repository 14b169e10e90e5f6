/** A search that pauses every fraction of a millisecond, so that whoever runs it can let it wait or drop it. */
export type Work<Value> = Generator<void, Value, void>;

export function finish<Value>(work: Work<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
