// The guide's text.

import { t } from '@lingui/core/macro';

export interface Topic {
  title: string;
  paragraphs: string[];
  /** The ids of the lessons that teach it. */
  lessons?: string[];
}

export interface Chapter {
  id: string;
  title: string;
  topics: Record<string, Topic>;
}

// A topic's key is its address, as in #/guide/ko.
function rules(): Record<string, Topic> {
  return {
    place: {
      title: t`Stones and liberties`,
      lessons: ['stones', 'liberties'],
      paragraphs: [
        t`Black and White take turns to put one stone on an empty point, where the lines cross. Black starts. Stones never move. Whoever holds more of the board at the end wins.`,
        t`The empty points next to a stone, along the lines, are its liberties. Diagonals do not count.`,
      ],
    },
    capture: {
      title: t`Chains and capture`,
      lessons: ['capture', 'chains'],
      paragraphs: [
        t`Stones of one colour that touch along the lines are a chain. They share their liberties, and stand or fall together.`,
        t`A group is a chain, or several chains that stand close enough to help each other.`,
        t`Fill a chain’s last liberty and you capture it: all of its stones come off the board.`,
      ],
    },
    suicide: {
      title: t`No suicide`,
      lessons: ['suicide'],
      paragraphs: [
        t`You may not play a stone that leaves its own chain without a liberty. But captures come off first, so a move that captures is never suicide.`,
      ],
    },
    ko: {
      title: t`Ko and superko`,
      lessons: ['ko'],
      paragraphs: [
        t`In a ko, each side could take one stone back for ever. So no move may bring back a board that the game has already had. That rule is called superko, and it stops longer circles too.`,
        t`Japanese and Korean rules forbid only taking back at once.`,
        t`To take a ko back, first make a threat somewhere else. If it is answered, the board is new and you may capture.`,
      ],
    },
    count: {
      title: t`Passing, area and komi`,
      lessons: ['counting', 'passing', 'komi'],
      paragraphs: [
        t`When no move gains anything, pass. Two passes in a row end the game.`,
        t`Your score is your area: your stones on the board, plus the empty points that only your stones surround. Captured stones earn nothing extra.`,
        t`Moving first is an advantage, so White adds komi, usually 7.5 points. The half point rules out a draw.`,
      ],
    },
    territory: {
      title: t`Counting territory`,
      lessons: ['japanese-counting'],
      paragraphs: [
        t`Most clubs and servers use Japanese or Korean rules. Your score is then the empty points that you surround, plus the stones that you have captured. The winner is nearly always the same.`,
        t`You choose the rules, and a clock, under Next game on the Play page.`,
      ],
    },
    endings: {
      title: t`Dead stones and the two endings`,
      lessons: ['dead-stones'],
      paragraphs: [
        t`Stones that cannot escape capture are dead. New game offers two ways to deal with them.`,
        t`Mark dead stones is the usual one, and the levels use it. After two passes, dead stones are lifted off and their points count for the other side. If that is uncertain, or you disagree, play goes on and the board settles it.`,
        t`Count as it stands is simpler and stricter: every stone still on the board counts, so capture the dead ones before you pass.`,
      ],
    },
  };
}

function path(): Record<string, Topic> {
  return {
    start: {
      title: t`Start on 9×9`,
      lessons: ['game-9-five'],
      paragraphs: [
        t`A game on the small board takes about ten minutes and has every idea in this guide. Play many, and play quickly: each loss shows you something.`,
      ],
    },
    corner: {
      title: t`Corners, then sides, then centre`,
      lessons: ['corners-first', 'lines'],
      paragraphs: [
        t`The edge is a wall that you get for nothing. Four points take four stones to surround in a corner, six on a side and eight in the centre.`,
        t`So open near the corners, on the third or fourth line, then spread along the sides. The centre comes last.`,
      ],
    },
    atari: {
      title: t`Atari`,
      lessons: ['atari', 'escape'],
      paragraphs: [
        t`A chain with one liberty is in atari: the next move can capture it. After each of your opponent’s moves, look at the stones that it touches.`,
      ],
    },
    race: {
      title: t`Count liberties before you chase`,
      lessons: ['race'],
      paragraphs: [
        t`When two chains surround each other, count the liberties of both. With more, you win the race. With as many, you win if you start now. With fewer, defend instead.`,
      ],
    },
    ladder: {
      title: t`Ladders`,
      lessons: ['ladder', 'ladder-breaker'],
      paragraphs: [
        t`Give atari from the side that leaves the runner only two liberties, again and again, and it zigzags into the edge. Look along the path first: one enemy stone in the way breaks a ladder.`,
      ],
    },
    net: {
      title: t`Nets`,
      lessons: ['net'],
      paragraphs: [
        t`When a ladder does not work, try a net: a stone that touches nothing, but guards both ways out.`,
      ],
    },
    snapback: {
      title: t`Snapbacks`,
      lessons: ['snapback'],
      paragraphs: [
        t`Sometimes you give up one stone, because the chain that captures it is left in atari. Taking back is no ko, since you take more than one stone and the board is new.`,
      ],
    },
    eyes: {
      title: t`Two eyes live`,
      lessons: ['two-eyes', 'make-eyes'],
      paragraphs: [
        t`An eye is an empty space inside your group. Your opponent can fill a lone eye last, because that move captures. With two separate eyes, the first stone would be suicide, so the group can never be taken.`,
      ],
    },
    'false-eye': {
      title: t`False eyes`,
      lessons: ['false-eyes'],
      paragraphs: [
        t`An eye is false when the stones around it are not one chain, and some of them can be put in atari. Watch its diagonal points: on the edge, one enemy stone there is enough. In the open it takes two.`,
      ],
    },
    'own-eye': {
      title: t`Never fill your own eye`,
      lessons: ['two-eyes'],
      paragraphs: [t`You never have to move. When every move that is left would harm you, pass.`],
    },
    tidy: {
      title: t`Close borders and tidy up`,
      lessons: ['borders'],
      paragraphs: [
        t`Before you pass, follow each of your borders from edge to edge. One gap makes the whole area nobody’s.`,
        t`Then look for enemy stones inside. Once the borders are closed, capturing them costs you nothing, because a stone counts as much as the point that it fills.`,
      ],
    },
    bigger: {
      title: t`Then 13×13 and 19×19`,
      lessons: ['game-13', 'game-19'],
      paragraphs: [
        t`When you win about half of your 9×9 games, try 13×13. The rules are the same, but several groups need care at once, and the biggest move is often far from the last one.`,
        t`19×19 is the full game. Take corners, keep your groups connected or give them room for eyes, and let small things go. The opponent “Match me” finds your rank in a few games, and gives you a fair game on any size.`,
      ],
    },
  };
}

function controls(): Record<string, Topic> {
  return {
    mouse: {
      title: t`Mouse`,
      paragraphs: [t`Point at the board to see where your stone will go, and click to play it.`],
    },
    touch: {
      title: t`Touch`,
      paragraphs: [
        t`Tap a point to play there. Where the points are very small, the first tap shows the stone and a second tap plays it.`,
      ],
    },
    keyboard: {
      title: t`Keyboard and screen reader`,
      paragraphs: [
        t`Tab to the board, move with the arrow keys or by typing a point, and play with Enter or Space. Each point is read out by name, such as “D5, empty”, and so is every move.`,
        t`In a game, P passes, U undoes, L reads out a chain’s liberties, and T lets you type a move. “Settings and keys”, beside the board, lists the rest. Escape always leads back to the board.`,
      ],
    },
  };
}

function questions(): Record<string, Topic> {
  return {
    hard: {
      title: t`Is Go hard to learn?`,
      paragraphs: [
        t`No. The rules take five minutes, and you can finish a real game today. Getting good takes as long as you like, and there is an opponent here for each step.`,
      ],
    },
    komi: {
      title: t`What is komi?`,
      lessons: ['komi'],
      paragraphs: [
        t`Points that White gets for moving second: 7.5 in an even game and in every level, and 0.5 in a free game with a handicap. On 9×9, Black needs 45 of the 81 points to be ahead.`,
      ],
    },
    handicap: {
      title: t`What is a handicap?`,
      lessons: ['handicap'],
      paragraphs: [
        t`A head start for the weaker player, who takes Black and begins with two to nine stones on the marked points. White then moves first. It lets two players of different strength have a close game.`,
      ],
    },
    dead: {
      title: t`Why did my dead stones count?`,
      paragraphs: [
        t`With “Count as it stands”, every stone on the board counts, however hopeless. With “Mark dead stones”, the same goes for doubtful stones once play has resumed over them: whoever calls them dead must capture them before passing again.`,
        t`If your stones were counted for the other side, they had no way to two eyes. Select them during the count to see why, or play on to prove that they live.`,
      ],
    },
    share: {
      title: t`Can two of us share a tablet?`,
      paragraphs: [
        t`Yes. Choose Two players as the opponent, press New game, and take turns on the same board. It needs no account and no connection.`,
      ],
    },
  };
}

export function chapters(): Chapter[] {
  return [
    { id: 'rules', title: t`The rules`, topics: rules() },
    { id: 'controls', title: t`Controls`, topics: controls() },
    { id: 'path', title: t`A path to follow`, topics: path() },
    { id: 'questions', title: t`Questions`, topics: questions() },
  ];
}
