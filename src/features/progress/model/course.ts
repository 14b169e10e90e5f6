/**
 * How a figure has gone lately: the mean of the last `window` values, after each of the last `span` of them and before
 * those. It ends in the figure as it is now. Means of less than a window say too little to be compared with.
 */
export function courseOf(values: readonly number[], window: number, span: number): number[] {
  const first = Math.min(values.length, Math.max(window, values.length - span));
  if (first === 0) return [];
  return Array.from({ length: values.length - first + 1 }, (_, step) => {
    const recent = values.slice(Math.max(0, first + step - window), first + step);
    return recent.reduce((sum, value) => sum + value, 0) / recent.length;
  });
}
