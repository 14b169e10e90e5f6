import { useState } from 'react';
import { replaceAddress } from './addresses.ts';

/** The part of the address after `?`, where a screen keeps its filters. */
export const addressQuery = (): URLSearchParams => new URLSearchParams(location.hash.split('?')[1]);

/** One of `options`, kept in the address so that it survives a reload and Back. */
export function useQuery<Value extends string>(
  name: string,
  options: Readonly<Record<Value, string>>,
  fallback: NoInfer<Value>,
) {
  const [value, setValue] = useState(() => {
    const given = addressQuery().get(name) ?? '';
    return Object.hasOwn(options, given) ? (given as Value) : fallback;
  });
  function change(next: Value) {
    const query = addressQuery();
    if (next === fallback) query.delete(name);
    else query.set(name, next);
    replaceAddress([location.hash.split('?')[0], String(query)].filter(Boolean).join('?'));
    setValue(next);
  }
  return [value, change] as const;
}
