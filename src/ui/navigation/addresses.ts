import { createContext } from 'react';
import { navigate } from 'wouter/use-browser-location';

// The app's addresses are all in the fragment, so that any static host can serve it.

/** @public The route table in `src/app` adds its names here, so that no link can lead to a screen that is not there. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface Routes {}
export type RouteName = keyof Routes;

/** The four places. Every other screen lies under one of them. */
export type Place = 'table' | 'daily' | 'learn' | 'progress';

interface Current {
  readonly name: RouteName;
  readonly title: string;
  readonly place: Place;
  /** The screen is that place itself, so there is no way up from it. */
  readonly isPlace: boolean;
}

export const CurrentRoute = createContext<Current>({ name: 'table', title: '', place: 'table', isPlace: true });

export const href = (name: RouteName, subject?: string): string =>
  name === 'table' ? '#/' : `#/${name}${subject ? `/${subject}` : ''}`;

export function go(hash: string): void {
  location.hash = hash;
}

/** Changes the address without a new entry for Back, and without ending the screen's notices. */
export const replaceAddress = (hash: string): void =>
  navigate(location.pathname + hash, { replace: true, state: history.state });

/** Shows a link in the address of the table, for other browsers to open. To this entry it still means the table. */
export const showLinkAtTable = (hash: string): void =>
  navigate(location.pathname + hash, { replace: true, state: { ...history.state, tableLink: hash } });

export const currentHash = (): string => (history.state?.tableLink === location.hash ? '' : location.hash);

const announceChange = () => dispatchEvent(new HashChangeEvent('hashchange'));

/** Goes on from an address that has done its work, so that neither Back nor a reload does it again. */
export function redirect(hash: string): void {
  replaceAddress(hash);
  announceChange();
}

/** Goes to an address with more than an address can hold. It stays with that entry through Back and a reload. */
export function goCarrying(hash: string, carried: string): void {
  navigate(hash, { state: { carried } });
  announceChange();
}
