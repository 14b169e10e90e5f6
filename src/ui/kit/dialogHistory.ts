// Back closes a dialog, also in the browsers that do not do so themselves. A dialog adds an entry to the history, with
// the address of the one under it. Closing leaves that entry there, as going back for the player could overtake their
// next tap. The next dialog uses it again, and Back passes over it.

/** The address of the dialog's entry, while the page is on that entry. */
let dialogAddress: string | undefined;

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
    const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
    if (wentUnder && dialog) dialog.close();
    else if (wentUnder) history.back();
  }
  noteEntry();
  addEventListener('popstate', onTraverse, { signal });
}
