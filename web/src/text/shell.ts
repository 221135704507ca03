export const shellText = {
  name: 'Ponnuki',
  title: (screen?: string): string => (screen ? `${screen} · Ponnuki` : 'Ponnuki'),
  play: 'Play',
  levels: 'Levels',
  guide: 'Guide',
  about: 'About and credits',
  close: 'Close',
  noSuchPage: 'There is no such page.',
  backToBoard: 'Back to the board',
  cannotOpen: (cause: string): string =>
    `This page did not load. Check your connection, then reload. (${cause})`,
  cannotStart: (cause: string): string =>
    `Ponnuki could not start. Check your connection, then reload. (${cause})`,
};
