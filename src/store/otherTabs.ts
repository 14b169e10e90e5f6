/** Firefox refuses a channel where cookies are blocked. It refuses storage too, so the tabs then have nothing to share. */
export function channelToOtherTabs(name: string): Pick<BroadcastChannel, 'onmessage' | 'postMessage' | 'close'> {
  try {
    return new BroadcastChannel(name);
  } catch {
    return { onmessage: null, postMessage() {}, close() {} };
  }
}
