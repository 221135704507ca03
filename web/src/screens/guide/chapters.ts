// The guide's text.

import { t } from '@lingui/core/macro';

export interface LessonText {
  /** What to do at each step. The last also serves any further steps. */
  asks: string[];
  /** After a wrong move, by step in the same way. */
  hints: string[];
  done: string;
  /** Whether the board has a Pass button. */
  hasPass?: boolean;
}

export interface Topic {
  title: string;
  paragraphs: string[];
  lesson?: LessonText;
}

export interface Chapter {
  id: string;
  title: string;
  topics: Record<string, Topic>;
}

// A topic's key is its address, as in #/guide/ko, and the name of its lesson in src/campaign/lessons.cpp.
function rules(): Record<string, Topic> {
  return {
    place: {
      title: t`Stones and liberties`,
      paragraphs: [
        t`Black and White take turns to put one stone on an empty point, where the lines cross. Black starts. Stones never move. Whoever holds more of the board at the end wins.`,
        t`The empty points next to a stone, along the lines, are its liberties. Diagonals do not count.`,
      ],
      lesson: {
        asks: [t`Put a black stone anywhere.`],
        hints: [t`Choose any point where the lines meet.`],
        done: t`The dots are its liberties. A stone has four in the open, three on the edge and two in a corner.`,
      },
    },
    capture: {
      title: t`Chains and capture`,
      paragraphs: [
        t`Stones of one colour that touch along the lines are a chain. They share their liberties, and stand or fall together.`,
        t`A group is a chain, or several chains that stand close enough to help each other.`,
        t`Fill a chain’s last liberty and you capture it: all of its stones come off the board.`,
      ],
      lesson: {
        asks: [t`Capture the two white stones.`],
        hints: [t`They still have a liberty. Look along the bottom edge.`],
        done: t`The chain had no liberty left, so both stones came off.`,
      },
    },
    suicide: {
      title: t`No suicide`,
      paragraphs: [
        t`You may not play a stone that leaves its own chain without a liberty. But captures come off first, so a move that captures is never suicide.`,
      ],
      lesson: {
        asks: [t`Try to play at A5, in the top left corner.`, t`Now try E1, in the bottom right corner.`],
        hints: [t`Try A5, to see what the rules say.`, t`E1 looks just as closed in, but try it.`],
        done: t`E1 took White’s last liberty, and the capture gave your stone two of its own.`,
      },
    },
    ko: {
      title: t`Ko and superko`,
      paragraphs: [
        t`In a ko, each side could take one stone back for ever. So no move may bring back a board that the game has already had. That rule is called superko, and it stops longer circles too.`,
        t`To take a ko back, first make a threat somewhere else. If it is answered, the board is new and you may capture.`,
      ],
      lesson: {
        asks: [
          t`White has just captured at C5. Try to take back at D5.`,
          t`Make a threat: leave the white stone at F2 with one liberty.`,
          t`Now take the ko.`,
        ],
        hints: [
          t`Try D5, to see what the rules say.`,
          t`White could ignore that. Play right beside F2.`,
          t`D5 is allowed now.`,
        ],
        done: t`Now it is White who must find a threat before taking back.`,
      },
    },
    count: {
      title: t`Passing, area and komi`,
      paragraphs: [
        t`When no move gains anything, pass. Two passes in a row end the game.`,
        t`Your score is your area: your stones on the board, plus the empty points that only your stones surround. Captured stones earn nothing extra.`,
        t`Moving first is an advantage, so White adds komi, usually 7.5 points. The half point rules out a draw.`,
      ],
      lesson: {
        asks: [
          t`Your wall has a gap, so the left side counts for nobody. Close it.`,
          t`Nothing is left to gain. Pass.`,
        ],
        hints: [
          t`Close the wall as far out as you can, in line with your other stones.`,
          t`A stone inside your own area adds nothing, and one inside White’s would be lost. Pass.`,
        ],
        done: t`Two passes end the game, and you have won by 1.5 points.`,
        hasPass: true,
      },
    },
    endings: {
      title: t`Dead stones and the two endings`,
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
      paragraphs: [
        t`A game on the small board takes about ten minutes and has every idea on this page. Play many, and play quickly: each loss shows you something.`,
      ],
    },
    corner: {
      title: t`Corners, then sides, then centre`,
      paragraphs: [
        t`The edge is a wall that you get for nothing. Four points take four stones to surround in a corner, six on a side and eight in the centre.`,
        t`So open near the corners, on the third or fourth line, then spread along the sides. The centre comes last.`,
      ],
      lesson: {
        asks: [t`Close the top left corner with one stone, so that it holds four points.`],
        hints: [t`That does not hold four points. Find the gap between C9 and B7.`],
        done: t`The same four points each time, and the corner took half as many stones as the centre.`,
      },
    },
    atari: {
      title: t`Atari`,
      paragraphs: [
        t`A chain with one liberty is in atari: the next move can capture it. After each of your opponent’s moves, look at the stones that it touches.`,
      ],
      lesson: {
        asks: [t`Your stone is in atari. Save it.`],
        hints: [t`White would capture at C2. Get there first.`],
        done: t`Two stones together have three liberties, and are out of danger for now.`,
      },
    },
    race: {
      title: t`Count liberties before you chase`,
      paragraphs: [
        t`When two chains surround each other, count the liberties of both. With more, you win the race. With as many, you win if you start now. With fewer, defend instead.`,
      ],
      lesson: {
        asks: [
          t`Your stones at D1 and D2 have two liberties. So have White’s beside them. Win the race.`,
          t`Both chains are in atari, and it is your move.`,
        ],
        hints: [
          t`Too slow: fill a liberty of the white stones at C1 and C2.`,
          t`Take White’s last liberty first.`,
        ],
        done: t`Two liberties against two, and you moved first.`,
      },
    },
    ladder: {
      title: t`Ladders`,
      paragraphs: [
        t`Give atari from the side that leaves the runner only two liberties, again and again, and it zigzags into the edge. Look along the path first: one enemy stone in the way breaks a ladder.`,
      ],
      lesson: {
        asks: [
          t`Give atari so that White cannot reach three liberties.`,
          t`Keep White in atari until you capture.`,
        ],
        hints: [t`White would get away. Play on a liberty, in front of the running stones.`],
        done: t`Running only made the loss bigger. When you are caught in a ladder, play elsewhere.`,
      },
    },
    net: {
      title: t`Nets`,
      paragraphs: [
        t`When a ladder does not work, try a net: a stone that touches nothing, but guards both ways out.`,
      ],
      lesson: {
        asks: [
          t`White’s stones in the corner break both ladders. Catch C5 with a net.`,
          t`White pushes. Block the way out.`,
          t`White tries the other way. Capture.`,
        ],
        hints: [
          t`White would get out. Find the point that is next to both of its liberties.`,
          t`Stand in front of the white stones, on the right.`,
          t`Fill the last liberty.`,
        ],
        done: t`Whichever way White pushed, you had a block ready.`,
      },
    },
    snapback: {
      title: t`Snapbacks`,
      paragraphs: [
        t`Sometimes you give up one stone, because the chain that captures it is left in atari. Taking back is no ko, since you take more than one stone and the board is new.`,
      ],
      lesson: {
        asks: [t`Offer one stone to catch B2 and C2.`, t`White took the bait, and has one liberty. Take it.`],
        hints: [
          t`White would connect at C1. Play there yourself.`,
          t`Play where your stone was just captured.`,
        ],
        done: t`One stone for three.`,
      },
    },
    eyes: {
      title: t`Two eyes live`,
      paragraphs: [
        t`An eye is an empty space inside your group. Your opponent can fill a lone eye last, because that move captures. With two separate eyes, the first stone would be suicide, so the group can never be taken.`,
      ],
      lesson: {
        asks: [t`You are surrounded. Make two eyes.`],
        hints: [t`White would play at B1 and leave you one eye. Split the space in two.`],
        done: t`A1 and C1 are separate eyes. This group lives whatever White does.`,
      },
    },
    'false-eye': {
      title: t`False eyes`,
      paragraphs: [
        t`An eye is false when the stones around it are not one chain, and some of them can be put in atari. Watch its diagonal points: on the edge, one enemy stone there is enough. In the open it takes two.`,
      ],
      lesson: {
        asks: [
          t`White seems to have eyes at A1 and C1. Make one of them false.`,
          t`White had to fill it. Capture.`,
        ],
        hints: [t`White would connect at D2 and live. Take that point.`, t`One eye is just one liberty.`],
        done: t`The false eye had to be filled, and one eye was not enough.`,
      },
    },
    'own-eye': {
      title: t`Never fill your own eye`,
      paragraphs: [t`You never have to move. When every move that is left would harm you, pass.`],
      lesson: {
        asks: [t`Both groups have two eyes, and it is your turn. What is best?`],
        hints: [
          t`A stone in one of your eyes would let White capture everything at the other. Is there another choice?`,
        ],
        done: t`Passing keeps both eyes, and all thirteen stones.`,
        hasPass: true,
      },
    },
    tidy: {
      title: t`Close borders and tidy up`,
      paragraphs: [
        t`Before you pass, follow each of your borders from edge to edge. One gap makes the whole area nobody’s.`,
        t`Then look for enemy stones inside. Once the borders are closed, capturing them costs you nothing, because a stone counts as much as the point that it fills.`,
      ],
      lesson: {
        asks: [
          t`Counted as it stands, the dead stone at B5 spoils your whole area. Capture it.`,
          t`One liberty to go.`,
        ],
        hints: [t`Fill the liberties of B5, at C5 and B4.`, t`Fill the last liberty of B5.`],
        done: t`The left side is all yours again, and the two extra stones cost nothing.`,
      },
    },
    bigger: {
      title: t`Then 13×13 and 19×19`,
      paragraphs: [
        t`When you win about half of your 9×9 games, try 13×13. The rules are the same, but several groups need care at once, and the biggest move is often far from the last one.`,
        t`19×19 is the full game. Take corners, keep your groups connected or give them room for eyes, and let small things go. The opponent “Match me” finds your level on each size.`,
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
      paragraphs: [
        t`Points that White gets for moving second: 7.5 in an even game and in every level, and 0.5 in a free game with a handicap. On 9×9, Black needs 45 of the 81 points to be ahead.`,
      ],
    },
    handicap: {
      title: t`What is a handicap?`,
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
