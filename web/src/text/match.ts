import type { MatchResult } from '../match/engine';

const RESULTS: Record<MatchResult, string> = {
  won: 'won',
  wonWithHelp: 'won with help',
  drawn: 'drew',
  lost: 'lost',
};

export const matchText = {
  placing: (size: string, rung: number, top: number): string => `Next on ${size}: rung ${rung} of ${top}`,
  rule: 'Win without help to move up; lose to move down. Only even games with komi 7.5 count.',
  legend: '● won  ○ lost  □ draw or help  ◆\u00a0next',
  game: (rung: number, result: MatchResult): string => `${RESULTS[result]} at rung ${rung}`,
  plot: (games: string[]): string => `Your latest games, oldest first: ${games.join(', ')}.`,
};
