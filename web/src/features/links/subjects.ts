// What a screen may offer to share. Nothing is worked out until the player asks for the link.

import { t } from '@lingui/core/macro';
import { type NodeId, showRecord, writeRecord } from '../../platform/engine/explorer-calls';
import type { Game } from '../../platform/engine/game-calls';
import { writeGameAlone, writeLetter, writePositionAlone } from '../../platform/engine/sharing-calls';
import { findPlayer, playerHere } from '../../platform/storage/roster';
import { isOurProblem } from '../problems/stored-books';
import { playedSource } from '../records/played-source';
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

/** The open record, in which a game that was played here calls its player "You" until they give a name. */
function recordToSend(): string {
  const sgf = writeRecord({});
  const { isGameFixed, summary } = showRecord({});
  const property = summary.black === t`You` ? 'PB' : 'PW';
  const name = senderName().replace(/[\\\]]/g, '\\$&');
  return isGameFixed
    ? sgf.replace(`${property}[${t`You`}]`, (): string => name && `${property}[${name}]`)
    : sgf;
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
