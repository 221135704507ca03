export const aboutText = {
  heading: 'About Ponnuki',
  name: 'A ponnuki is the diamond that four stones leave when they capture one. A proverb says that it is worth thirty points.',
  privacy: 'All thinking happens on this device, and your games stay on it. There is no account.',
  networkHeading: 'The network',
  network:
    'The stronger opponents, the count and the review use g170-b6c96, a neural network from KataGo, by David J. Wu (“lightvector”) and the other KataGo authors, under the MIT licence. Ponnuki runs it with its own code. Our thanks to KataGo’s authors.',
  networkLink: 'KataGo',
  notices: 'The licences of the network and of the libraries inside',
  licenceHeading: 'Licence',
  licence: 'Ponnuki is free software under the MIT licence.',
};
