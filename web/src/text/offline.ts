export const offlineText = {
  heading: 'Playing offline',
  site: {
    saving: 'Ponnuki is being saved on this device…',
    saved: 'Ponnuki is saved on this device, and opens without a connection.',
    needsHttps:
      'This site is served over plain HTTP. Browsers keep some things for HTTPS: opening without a connection, installing, checking Premium codes, and protecting your games from being cleared. Everything else works.',
    refused: 'This browser will not save Ponnuki for use without a connection. A private window may be why.',
  },
  updateWaits: 'A new version is ready. It starts once every Ponnuki tab has been closed.',
  install:
    'To put it on your home screen or desktop, choose Install or Add to Home Screen in the browser’s menu.',
  networkHeading: 'The network',
  networkWanted:
    'Expert, Master, the later levels and the review need a 4 MB download. It is kept once it has been loaded.',
  networkKept: 'The network is on this device: every opponent and the review can do without a connection.',
  fetchNetwork: 'Download it now',
  mayBeCleared: 'A browser may clear the games and progress of a site that has not been visited for a while.',
  backUp: 'Back them up',
};
