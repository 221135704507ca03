import type { Result } from '../engine/game';
import type { GroupVerdict } from '../engine/values';
import { COLOUR_NAMES, counted, leadWords } from './words';

function groupWords(group: GroupVerdict): string {
  const subject = `This ${group.colour} ${group.stones.length === 1 ? 'stone' : 'group'}`;
  if (group.life === 'seki') {
    return `${subject} lives in seki: whoever fills a shared liberty is captured, so neither does.`;
  }
  if (group.life === 'dead') {
    return group.proven
      ? `${subject} is dead: it cannot make two eyes here, whatever is played.`
      : `${subject} is dead: it can neither escape nor make two eyes.`;
  }
  if (group.unsettled) return `${subject} was in doubt and has not been captured, so it lives.`;
  if (group.eyes.length >= 2) {
    const eyes = group.eyes.length === 2 ? 'two' : group.eyes.length;
    return `${subject} is alive: it has ${eyes} eyes, which cannot be filled at once.`;
  }
  return group.eyes.length === 1
    ? `${subject} is alive: it has room to make two eyes.`
    : `${subject} counts as alive: no way to capture it was found.`;
}

export const countingText = {
  heading: 'The count',
  columns: { side: 'Side', stones: 'Stones', territory: 'Territory', komi: 'Komi', total: 'Total' },
  counted: (dead: number, result: string): string =>
    `${dead > 0 ? `${counted(dead, 'stone is', 'stones are')} dead` : 'No stones are dead'}. By this count: ${result}`,
  standing: ({ winner, margin }: Result): string =>
    winner ? `${COLOUR_NAMES[winner]} is ahead by ${margin}` : 'The sides are level',
  accept: 'Accept the count',
  dispute: 'Disagree and play on',
  selectGroup: 'Select any group to see why it lives or dies.',
  selectOrToggle: 'Select any group to see why it lives or dies, or to change that.',
  group: groupWords,
  toggled: (group: GroupVerdict): string => `You have marked this ${group.colour} group ${group.life}.`,
  markDead: 'Mark it dead',
  markAlive: 'Mark it alive',
  showMe: 'Show me',
  showing: 'Watch: it tries to live, and is captured.',
  shown: 'That is why it is dead. Back to the count.',
  noLine: 'Its capture takes too long to show. If you think that it lives, play on.',
  backToCount: 'Back to the count',
  withoutNetwork: 'Count without it',

  eye: (number: string): string => `eye ${number}`,
  sharedLiberty: 'shared liberty',
  inDoubt: 'in doubt',
  gap: 'open border',
  resumed: (stones: string, gaps: string): string => {
    const causes = [
      stones && `the stones at ${stones} could still live or die`,
      gaps && `the border is open at ${gaps}`,
    ];
    return `Play goes on, because ${causes.filter(Boolean).join(', and ')}.`;
  },
  disputed: 'Play goes on. Capture the stones that you think are dead.',
  contested: 'Stones marked ? live unless they are captured before the next two passes.',

  warnGaps: (gaps: string): string => `Your border is still open at ${gaps}.`,
  warnUncaptured: (stones: string): string =>
    `The stones at ${stones} will count as alive unless you capture them.`,
  uncaptured: 'not yet captured',
  passAnyway: 'Press Pass again if you mean it.',
  keepPlaying: 'Keep playing',
  stopWarning: 'Stop warning me',

  estimating: 'Estimating…',
  estimate: (blackLead: number): string => `Estimate: ${leadWords(blackLead)}`,
};
