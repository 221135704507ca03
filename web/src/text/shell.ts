export const shellText = {
  name: 'Ponnuki',
  title: (screen?: string): string => (screen ? `${screen} · Ponnuki` : 'Ponnuki'),
  play: 'Play',
  levels: 'Levels',
  guide: 'Guide',
  about: 'About and credits',
  offline: 'Play offline',
  close: 'Close',
  noSuchPage: 'There is no such page.',
  backToBoard: 'Back to the board',
  cannotOpen: (cause: string): string =>
    `This page did not load. Check your connection, then reload. (${cause})`,
  browserTooOld:
    'Ponnuki needs WebAssembly with SIMD, which this browser lacks or has turned off. It runs in Chrome, Edge, Firefox and Safari from 2024 on.',
  cannotStart: (cause: string): string =>
    `Ponnuki could not start. Check your connection, then reload. (${cause})`,
};
