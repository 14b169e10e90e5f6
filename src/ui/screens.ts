/** The screens whose code is not needed for the first board. */
export const LATER_SCREENS = {
  history: () => import('./history/HistoryScreen.tsx'),
  statistics: () => import('./statistics/StatisticsScreen.tsx'),
  replay: () => import('./replay/StoredReplay.tsx'),
  shared: () => import('./replay/SharedReplay.tsx'),
  solution: () => import('./replay/SolutionReplay.tsx'),
  daily: () => import('./daily/DailyScreen.tsx'),
  help: () => import('./help/HelpScreen.tsx'),
  lesson: () => import('./lesson/LessonScreen.tsx'),
  settings: () => import('./settings/SettingsScreen.tsx'),
  import: () => import('./exchange/ImportScreen.tsx'),
};
