// Why a move was a mistake, in words. src/cli/review/reasons.cpp words the same causes for the command line.
// Each cause has one message for either side, so that it translates whole.

import { plural, select, t } from '@lingui/core/macro';
import type { Cause, NamedStones, Study } from '../../platform/engine/coach-values';
import { PASS, type Size } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { pointName } from '../../ui/board/geometry';
import { moveName, pointList } from '../go-words/board';

/** A capture of fewer moves does not look like a ladder to a player. */
const SHORTEST_LADDER_BY_NAME = 7;

/** As it is told: in whole points, and never none. */
export function roundedLoss(pointsLost: number): number {
  return Math.max(1, Math.round(pointsLost));
}

/** Names one stone of each chain, so that the number of stones told can be found on the board. */
export function whereStonesAre({ stones, chains }: NamedStones, size: Size): string {
  return pointList(chains ?? stones.slice(0, 1), size);
}

/** Empty when no cause was verified. */
export function causeWords(
  study: Pick<Study, 'finding' | 'played' | 'best' | 'pointsLost'>,
  size: Size,
): string {
  const { finding } = study;
  const mover = study.played.colour;
  const { cause, line } = finding;
  const stones = finding.stones.length;
  const at = whereStonesAre(finding, size);
  const point = pointName(finding.points[0] ?? 0, size);
  const first = moveName(line[0]?.point ?? PASS, size);
  const move = moveName(study.played.point, size);
  const better = moveName(study.best, size);
  const worth = Math.round(finding.worth ?? 0);
  const betterWorth = worth + roundedLoss(study.pointsLost);
  const sizes =
    finding.worth !== undefined &&
    plural(worth, {
      0: `Compared with a pass, ${move} gains next to nothing, and ${better} about ${betterWorth}.`,
      one: `Compared with a pass, ${move} gains about # point, and ${better} about ${betterWorth}.`,
      other: `Compared with a pass, ${move} gains about # points, and ${better} about ${betterWorth}.`,
    });
  switch (cause) {
    case 'left-in-atari':
      return select(mover, {
        black: `Black left ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in atari: White can capture at ${point}.`,
        other: `White left ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in atari: Black can capture at ${point}.`,
      });
    case 'missed-capture':
      return line.length === 1
        ? select(mover, {
            black: `Black could have captured ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} by playing ${first}.`,
            other: `White could have captured ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} by playing ${first}.`,
          })
        : select(mover, {
            black: `Black could have captured ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a few moves, starting at ${first}.`,
            other: `White could have captured ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a few moves, starting at ${first}.`,
          });
    case 'self-atari':
      return select(mover, {
        black: `Black put ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in atari: White can capture at ${point}.`,
        other: `White put ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in atari: Black can capture at ${point}.`,
      });
    case 'ran-in-ladder':
      if (line.length < SHORTEST_LADDER_BY_NAME) {
        return select(mover, {
          black: `Black came out of atari, but ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} are still short of liberties: White can capture them.`,
          other: `White came out of atari, but ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} are still short of liberties: Black can capture them.`,
        });
      }
      return select(mover, {
        black: `Black ran, but it is a ladder: White can give atari at every step and capture ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`,
        other: `White ran, but it is a ladder: Black can give atari at every step and capture ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`,
      });
    case 'chased-in-broken-ladder':
      return select(mover, {
        black: `Black chased ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a ladder that does not work: White gets out.`,
        other: `White chased ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a ladder that does not work: Black gets out.`,
      });
    case 'atari-from-wrong-side':
      return select(mover, {
        black: `Black gave atari from the wrong side: White can run at ${point} with ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`,
        other: `White gave atari from the wrong side: Black can run at ${point} with ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`,
      });
    case 'filled-own-eye':
      return line.length === 0
        ? select(mover, {
            black: `Black filled its own eye, which wastes a move.`,
            other: `White filled its own eye, which wastes a move.`,
          })
        : select(mover, {
            black: `Black filled its own eye, and now White can capture ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`,
            other: `White filled its own eye, and now Black can capture ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`,
          });
    case 'group-died':
      return select(mover, {
        black: `Black could have saved ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, which White can now capture.`,
        other: `White could have saved ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, which Black can now capture.`,
      });
    case 'allowed-cut':
      return select(mover, {
        black: `White can now cut ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} apart at ${point}.`,
        other: `Black can now cut ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} apart at ${point}.`,
      });
    case 'passed-with-open-border':
      return select(mover, {
        black: `Black passed with the border still open at ${point}, where White can come in.`,
        other: `White passed with the border still open at ${point}, where Black can come in.`,
      });
    case 'passed-too-soon':
      return select(mover, {
        black: `Black passed while there were still points to take.`,
        other: `White passed while there were still points to take.`,
      });
    case 'played-small':
      return sentences(
        select(mover, {
          black: `A bigger move was open to Black.`,
          other: `A bigger move was open to White.`,
        }),
        sizes,
      );
    case 'caught-in-net':
      return select(mover, {
        black: `White can now catch ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a net, with ${point}.`,
        other: `Black can now catch ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a net, with ${point}.`,
      });
    case 'caught-in-snapback':
      return select(mover, {
        black: `White can now take ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a snapback, by offering a stone at ${point}.`,
        other: `Black can now take ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a snapback, by offering a stone at ${point}.`,
      });
    case 'lost-capturing-race':
      return select(mover, {
        black: `Black now loses a capturing race, and with it ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}. Starting at ${better}, Black would have captured the stones at ${{ rivals: whereStonesAre(finding.opposing ?? finding, size) }}.`,
        other: `White now loses a capturing race, and with it ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}. Starting at ${better}, White would have captured the stones at ${{ rivals: whereStonesAre(finding.opposing ?? finding, size) }}.`,
      });
    case 'missed-life':
      return select(mover, {
        black: `Black could have saved ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, starting at ${better}. Now White can kill them.`,
        other: `White could have saved ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, starting at ${better}. Now Black can kill them.`,
      });
    case 'missed-kill':
      return select(mover, {
        black: `Black could have killed ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, starting at ${better}. Now White can save them.`,
        other: `White could have killed ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, starting at ${better}. Now Black can save them.`,
      });
    case 'left-weak-group':
      return select(mover, {
        black: `Black left ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} weak: White can attack at ${point}.`,
        other: `White left ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} weak: Black can attack at ${point}.`,
      });
    case 'missed-defence':
      return select(mover, {
        black: `Black could have made ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} safer by playing ${point}.`,
        other: `White could have made ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} safer by playing ${point}.`,
      });
    case 'missed-attack':
      return select(mover, {
        black: `Black could have attacked ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, starting at ${point}.`,
        other: `White could have attacked ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, starting at ${point}.`,
      });
    case 'missed-cut':
      return select(mover, {
        black: `Black could have cut ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} apart at ${point}.`,
        other: `White could have cut ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} apart at ${point}.`,
      });
    case 'let-territory-be-entered':
      return select(mover, {
        black: `White can now play ${point}, and take away ground that would have been Black’s.`,
        other: `Black can now play ${point}, and take away ground that would have been White’s.`,
      });
    case 'missed-reduction':
      return select(mover, {
        black: `Black could have taken ground from White by playing ${point}.`,
        other: `White could have taken ground from Black by playing ${point}.`,
      });
    case 'missed-key-point':
      return select(mover, {
        black: `Both sides want to play around ${point}, and White can now get there first.`,
        other: `Both sides want to play around ${point}, and Black can now get there first.`,
      });
    case 'missed-big-point':
      return select(mover, {
        black: `Black could have gained ground around ${better}.`,
        other: `White could have gained ground around ${better}.`,
      });
    case 'added-to-dead-stones':
      return select(mover, {
        black: `Black added to dead stones: ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} cannot live, with or without this move.`,
        other: `White added to dead stones: ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} cannot live, with or without this move.`,
      });
    case 'played-where-it-dies':
      return select(mover, {
        black: `Black played inside White’s ground, where the stone at ${move} cannot live.`,
        other: `White played inside Black’s ground, where the stone at ${move} cannot live.`,
      });
    case 'attacked-living-group':
      return select(mover, {
        black: `Black attacked ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, which are alive, and only loses the stone at ${move}.`,
        other: `White attacked ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, which are alive, and only loses the stone at ${move}.`,
      });
    case 'defended-safe-group':
      return sentences(
        select(mover, {
          black: `Black defended ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, safe already without this move.`,
          other: `White defended ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, safe already without this move.`,
        }),
        sizes,
      );
    case 'attacked-dead-stones':
      return sentences(
        select(mover, {
          black: `Black spent a move on White’s ${plural(stones, { one: 'stone', other: '# stones' })} at ${at}, dead already without it.`,
          other: `White spent a move on Black’s ${plural(stones, { one: 'stone', other: '# stones' })} at ${at}, dead already without it.`,
        }),
        sizes,
      );
    case 'answered-needlessly':
      return sentences(
        select(mover, {
          black: `White’s move at ${point} needed no answer.`,
          other: `Black’s move at ${point} needed no answer.`,
        }),
        sizes,
      );
    case 'worthless-ko-threat':
      return select(mover, {
        black: `Black’s move at ${move} is too small a ko threat: White can ignore it and end the ko at ${point}.`,
        other: `White’s move at ${move} is too small a ko threat: Black can ignore it and end the ko at ${point}.`,
      });
    case 'gote-before-sente':
      return select(mover, {
        black: `Black could first have played ${point}, which White answers at ${{ answer: pointName(finding.points[1] ?? 0, size) }}, and still had the next move. Now White can get there first.`,
        other: `White could first have played ${point}, which Black answers at ${{ answer: pointName(finding.points[1] ?? 0, size) }}, and still had the next move. Now Black can get there first.`,
      });
    case 'smaller-endgame':
      return sentences(
        select(mover, {
          black: `Black took the smaller endgame point.`,
          other: `White took the smaller endgame point.`,
        }),
        sizes,
      );
    case 'bad-exchange':
      return select(mover, {
        black: `Black’s move at ${move} only helps White, who answers at ${point}.`,
        other: `White’s move at ${move} only helps Black, who answers at ${point}.`,
      });
    case 'unknown':
      return '';
  }
}

/** The causes that cannot be told without the better move. */
export const GIVEAWAYS: readonly Cause[] = [
  'lost-capturing-race',
  'missed-life',
  'missed-kill',
  'missed-defence',
  'missed-attack',
  'missed-cut',
  'missed-reduction',
  'missed-key-point',
  'missed-big-point',
  'gote-before-sente',
  'atari-from-wrong-side',
];

/** For a wrong answer to a puzzle, which leaves the better move to be found. */
export function causeWordsForPuzzle(
  { finding, played }: Pick<Study, 'finding' | 'played'>,
  size: Size,
): string {
  if (GIVEAWAYS.includes(finding.cause))
    return finding.stones.length > 0 ? t`Look again at the marked stones.` : '';
  return causeWords({ finding: { ...finding, worth: undefined }, played, best: PASS, pointsLost: 0 }, size);
}
