// Back closes a dialog, also in the browsers that do not do so themselves. A dialog adds an entry to the history, with
// the address of the one under it. Closing leaves that entry there, as going back for the player could overtake their
// next tap. The next dialog uses it again, and Back passes over it.

/** The address of the dialog's entry, while the page is on that entry. */
let dialogAddress: string | undefined;

let onBack: ((closedDialog: boolean) => void) | undefined;

/** Has Back close something that is no dialog but uses the same entry. It returns the function that ends this. */
export function interceptBack(listener: typeof onBack): () => void {
  onBack = listener;
  return () => {
    onBack = undefined;
  };
}

function noteEntry() {
  dialogAddress = history.state?.isDialog ? location.href : undefined;
}

export function addDialogEntry(): void {
  if (!history.state?.isDialog) {
    history.replaceState({ ...history.state, isUnderDialog: true }, '');
    history.pushState({ ...history.state, isUnderDialog: false, isDialog: true }, '');
  }
  noteEntry();
}

export function closeDialogsOnBack(signal: AbortSignal): void {
  function onTraverse() {
    const wentUnder = dialogAddress === location.href && history.state?.isUnderDialog;
    noteEntry();
    if (!wentUnder) return;
    const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
    dialog?.close();
    if (onBack) onBack(dialog !== null);
    else if (!dialog) history.back();
  }
  noteEntry();
  addEventListener('popstate', onTraverse, { signal });
}
