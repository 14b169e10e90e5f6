declare module '@letele/playing-cards/dist/index.esm.js' {
  const deck: Record<string, import('react').ComponentType<{ viewBox: string }>>;
  export = deck;
}
