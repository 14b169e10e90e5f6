import { useState } from 'react';
import { addressQuery, replaceAddress } from '../routes.ts';

/** One of `options`, kept in the address so that it survives a reload and Back. */
export function useQuery<Value extends string>(name: string, options: Record<Value, string>, fallback: NoInfer<Value>) {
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
