import type { CoachActor } from './model/coachMachine.ts';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** Any tap, click or key takes the game back from a coach that is playing it. */
export function stopAutoplayOnInput(coach: CoachActor): void {
  function onInput(event: Event) {
    if (coach.getSnapshot().context.task !== 'autoplay') return;
    // The key that started the coach may still be down.
    if (event instanceof KeyboardEvent && (event.repeat || MODIFIERS.includes(event.key))) return;
    // Stop acts for itself. If it went now, the same press could land on whatever took its place.
    const isPress = !(event instanceof KeyboardEvent) || event.key === 'Enter' || event.key === ' ';
    if (!isPress || !(event.target as Element).closest?.('.status button')) coach.send({ type: 'STOP' });
  }
  // On the document, so that the second half of a double tap is swallowed before it gets here.
  for (const type of ['pointerdown', 'click', 'keydown']) document.addEventListener(type, onInput, true);
}
