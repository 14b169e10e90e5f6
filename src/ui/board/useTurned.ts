import { useMedia } from '../common/useMedia.ts';
import { useSettings } from '../services.ts';

/** Whether the rows run down the screen, as they do on an upright phone or tablet. */
export function useTurned(): boolean {
  const { direction } = useSettings();
  const isUpright = useMedia('(orientation: portrait) and (max-width: 999px)');
  return direction === 'auto' ? isUpright : direction === 'down';
}
