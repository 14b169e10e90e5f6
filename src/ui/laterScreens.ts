// Each import brings the names of its screen's files with it. Kept here, they are no part of the first board's download.

export const LATER_SCREENS = {
  analysis: () => import('./analysis/AnalysisScreen.tsx'),
  compare: () => import('./challenge/CompareScreen.tsx'),
  daily: () => import('./daily/DailyScreen.tsx'),
  help: () => import('./help/HelpScreen.tsx'),
  history: () => import('./history/HistoryScreen.tsx'),
  import: () => import('./exchange/ImportScreen.tsx'),
  invitation: () => import('./exchange/InvitationScreen.tsx'),
  lesson: () => import('./lesson/LessonScreen.tsx'),
  puzzles: () => import('./puzzles/PuzzlesScreen.tsx'),
  replay: () => import('./replay/StoredReplay.tsx'),
  settings: () => import('./settings/SettingsScreen.tsx'),
  setup: () => import('./settings/SetupScreen.tsx'),
  shared: () => import('./replay/SharedReplay.tsx'),
  solution: () => import('./replay/SolutionReplay.tsx'),
  statistics: () => import('./statistics/StatisticsScreen.tsx'),
  training: () => import('./puzzles/TrainingScreen.tsx'),
};
