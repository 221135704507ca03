export const invitationText = {
  newcomer: 'New to Go? Your first capture is one move away.',
  level: (level: number): string => (level === 1 ? 'Start level 1' : `On to level ${level}`),
  twoPlayers: 'Two players',
};
