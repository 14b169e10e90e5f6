const isField = (target: EventTarget | null) =>
  target instanceof Element && target.matches('input:not([type=range], [type=radio], [type=checkbox]), textarea');

/** Reports the files or text that are dropped or pasted on any screen. */
export function onIncoming(listener: (inputs: readonly (string | Blob)[]) => void): void {
  function take(event: Event, data: DataTransfer | null) {
    const files = Array.from(data?.files ?? []);
    const words = data?.getData('text/plain') ?? '';
    if (files.length === 0 && (!words || isField(event.target))) return;
    // Left to the browser, a dropped file would replace the app.
    event.preventDefault();
    listener(files.length > 0 ? files : [words]);
  }
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('dragstart', (event) => isField(event.target) || event.preventDefault());
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  document.addEventListener('paste', (event) => take(event, event.clipboardData));
}
