// What each level is called, and what it teaches. src/campaign/levels.cpp has its board, opponent and goal.

import { t } from '@lingui/core/macro';

export interface Tip {
  words: string;
  /** The topic of the guide that says more, and the words of the link to it. */
  topic: string;
  link: string;
}

export interface LevelWords {
  name: string;
  teaches: string;
  /** Said before the first move, for a player who may never have met such a game. */
  briefing?: string;
  tips: Tip[];
}

/** In order, from level 1. */
export function allLevelWords(): LevelWords[] {
  const tip = (words: string, topic: string, link: string): Tip => ({ words, topic, link });
  return [
    {
      name: t`One Liberty`,
      teaches: t`Capture`,
      tips: [
        tip(
          t`A stone’s liberties are the empty points next to it. Fill the last one to capture it.`,
          'place',
          t`Liberties`,
        ),
      ],
    },
    {
      name: t`Capture a Chain`,
      teaches: t`A chain shares its liberties`,
      tips: [
        tip(
          t`Stones that touch along the lines are one chain, or group, and are captured together.`,
          'capture',
          t`Chains`,
        ),
      ],
    },
    {
      name: t`First Area Win`,
      teaches: t`Connecting, and counting area`,
      briefing: t`White gets 7.5 extra points, called komi, so you need 45 of the 81.`,
      tips: [
        tip(
          t`Keep your stones connected, and build a wall from edge to edge.`,
          'corner',
          t`Corners and sides`,
        ),
        tip(
          t`Your stones and the points that they surround count for you. 44 against 37 is a loss, because komi brings White to 44.5.`,
          'count',
          t`Counting`,
        ),
        tip(t`Pass when your borders are closed and no move gains anything.`, 'tidy', t`Tidying up`),
      ],
    },
    {
      name: t`Corner Balance`,
      teaches: t`Answer locally, or take a new area`,
      tips: [
        tip(t`Does the last move threaten your stones? If it does, answer it.`, 'atari', t`Atari`),
        tip(t`If it does not, take the biggest open corner or side.`, 'corner', t`Corners and sides`),
      ],
    },
    {
      name: t`Light Stones`,
      teaches: t`Flexible groups near the edge`,
      tips: [
        tip(t`Stones on the third line have room for two eyes beneath them.`, 'eyes', t`Two eyes`),
        tip(t`Give up a stone that is caught. Running only makes the loss bigger.`, 'ladder', t`Ladders`),
      ],
    },
    {
      name: t`Two Stone Challenge`,
      teaches: t`Catching up`,
      briefing: t`Black’s head start of two stones is called a handicap.`,
      tips: [
        tip(t`Start in a corner that Black has left empty. Komi is on your side.`, 'komi', t`Komi`),
        tip(
          t`Black is stronger near its stones: count liberties before you fight there.`,
          'race',
          t`Capturing races`,
        ),
      ],
    },
    {
      name: t`Wide Board`,
      teaches: t`Several groups at once`,
      tips: [
        tip(
          t`Before each move, find your weakest group and ask whether it is safe.`,
          'bigger',
          t`Bigger boards`,
        ),
        tip(t`Check that each eye is real.`, 'false-eye', t`False eyes`),
      ],
    },
    {
      name: t`Three Stone Trial`,
      teaches: t`Overcoming a handicap`,
      tips: [
        tip(
          t`Take the empty corner, then settle on the sides between Black’s stones.`,
          'handicap',
          t`Handicap`,
        ),
        tip(t`Keep a minute or two for closing your borders.`, 'tidy', t`Tidying up`),
      ],
    },
    {
      name: t`Four Corners`,
      teaches: t`Outscoring a stronger opponent`,
      tips: [
        tip(
          t`A handicap stone does not own its corner: there is room to live beneath it.`,
          'eyes',
          t`Two eyes`,
        ),
        tip(t`Catch cutting stones with a net, which no distant stone can break.`, 'net', t`Nets`),
      ],
    },
    {
      name: t`Five Stone Final`,
      teaches: t`Converting under pressure`,
      tips: [
        tip(t`Black’s centre stone breaks most ladders. Look before you chase.`, 'ladder', t`Ladders`),
        tip(t`You need 85 of the 169 points. Once you have them, keep things simple.`, 'count', t`Counting`),
      ],
    },
  ];
}
