import { loadMessages } from '../../text/catalogue.ts';

/** Loads a part of the interface that the first board does not need, together with its words. */
export async function loadPart<Module>(load: () => Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([load(), loadMessages('screens')]);
  return module;
}

export const loadExporting = () => loadPart(() => import('../exchange/exporting.ts'));
