// Each import brings the names of its screen's files with it. Kept here, they are no part of the first board's download.

export const LATER_SCREENS = {
  analysis: () => import('../features/analysis/AnalysisScreen.tsx'),
  compare: () => import('../features/challenges/CompareScreen.tsx'),
  daily: () => import('../features/daily/DailyScreen.tsx'),
  help: () => import('../features/help/HelpScreen.tsx'),
  history: () => import('../features/progress/HistoryScreen.tsx'),
  import: () => import('../features/backup/ImportScreen.tsx'),
  invitation: () => import('../features/devices/InvitationScreen.tsx'),
  lesson: () => import('../features/lesson/LessonScreen.tsx'),
  puzzles: () => import('../features/puzzles/PuzzlesScreen.tsx'),
  replay: () => import('../features/replay/StoredReplay.tsx'),
  settings: () => import('../features/settings/SettingsScreen.tsx'),
  setup: () => import('../features/settings/SetupScreen.tsx'),
  shared: () => import('../features/replay/SharedReplay.tsx'),
  solution: () => import('../features/replay/SolutionReplay.tsx'),
  statistics: () => import('../features/progress/StatisticsScreen.tsx'),
  training: () => import('../features/puzzles/TrainingScreen.tsx'),
};
