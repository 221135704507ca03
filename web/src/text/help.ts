// The few words of the coach and the records that the first screen needs.
export const helpText = {
  games: 'Games',
  hint: 'Hint',
  coach: 'Coach: offer to take back a blunder',
  coachFailed: 'The coach could not check that move.',
  takeBack: 'Take it back',
  playOn: 'Keep my move',
  review: 'Review this game',
  download: 'Download this game',
};
