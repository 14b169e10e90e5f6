import { useEffect } from 'react';
import { part, withPart } from '../ui/parts.ts';
import { useServices } from '../ui/services.ts';

const IMPORTING = part(() => import('../features/backup/importing.ts'));

const isField = (target: EventTarget | null) =>
  target instanceof Element && target.matches('input:not([type=range], [type=radio], [type=checkbox]), textarea');

/** Takes a file or text that is dropped or pasted on any screen. */
export function useIncoming(): void {
  const services = useServices();
  useEffect(() => {
    function take(event: Event, data: DataTransfer | null) {
      const files = Array.from(data?.files ?? []);
      const words = data?.getData('text/plain');
      if (files.length === 0 && (!words || isField(event.target))) return;
      // Left to the browser, a dropped file would replace the app.
      event.preventDefault();
      withPart(IMPORTING, services, ({ importAll }) => importAll(files.length > 0 ? files : [words ?? ''], services));
    }
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('dragstart', (event) => isField(event.target) || event.preventDefault(), { signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    document.addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => stop.abort();
  }, [services]);
}
