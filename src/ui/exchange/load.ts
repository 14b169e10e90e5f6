/** Writing files is not needed for the first board, so it loads on its own. */
export const loadExporting = () => import('./exporting.ts');
