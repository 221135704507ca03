// What a screen may offer to share. Nothing is worked out until the player asks for the link.

import { type NodeId, writeRecord } from '../../platform/engine/explorer-calls';
import type { Game } from '../../platform/engine/game-calls';
import { writeGameAlone, writeLetter, writePositionAlone } from '../../platform/engine/sharing-calls';
import { findPlayer, playerHere } from '../../platform/storage/roster';
import { isOurProblem } from '../problems/stored-books';
import { playedSource } from '../records/played-source';
import { youAs } from '../records/unnamed-player';
import { fragmentOf } from './links';

export type Subject =
  | { is: 'played'; game: Game }
  | { is: 'letter'; id: string; game: Game }
  /** Of the record that is open for study. */
  | { is: 'mainLine' | 'wholeRecord' }
  | { is: 'position'; node: NodeId }
  | { is: 'problems'; name: string; problems: readonly string[] };

function gameFragment(sgf: string | null): string | undefined {
  return sgf === null ? undefined : fragmentOf({ kind: 'game', sgf });
}

/** To whoever opens a link, "You" would be someone else. */
function senderName(): string {
  return findPlayer(playerHere())?.name ?? '';
}

function recordToSend(): string {
  return writeRecord({ renaming: youAs(senderName()) });
}

/** All but problems need the SGF module. Undefined when it is too large for a link. */
export function fragmentFor(subject: Subject): string | undefined {
  switch (subject.is) {
    case 'played':
      return gameFragment(writeGameAlone(playedSource(subject.game, Date.now(), senderName())));
    case 'letter':
      return fragmentOf({
        kind: 'friend',
        id: subject.id,
        letter: writeLetter({ record: subject.game.record }),
      });
    case 'mainLine':
      return gameFragment(writeGameAlone({ sgf: recordToSend() }));
    case 'wholeRecord':
      return gameFragment(recordToSend());
    case 'position':
      return fragmentOf({ kind: 'position', sgf: writePositionAlone(subject) });
    case 'problems': {
      const { name, problems } = subject;
      const [first = ''] = problems;
      return problems.length === 1 && isOurProblem(first)
        ? `#/problems/${first}`
        : fragmentOf({ kind: 'problems', name, problems });
    }
  }
}
