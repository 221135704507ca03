import { plural, t } from '@lingui/core/macro';
import { moveName } from '../../features/go-words/board';
import type { OpenedQuestion } from '../../platform/engine/course-calls';
import type { Option } from '../../platform/engine/exercise-values';
import { PASS } from '../../platform/engine/values';
import { numberOf } from '../../platform/messages/formats';
import { refusedWords } from './feedback-words';

export function optionName(option: Option): string {
  if (typeof option === 'number') return numberOf(option);
  const names = {
    yes: t`Yes`,
    no: t`No`,
    black: t`Black`,
    white: t`White`,
    draw: t`A draw`,
    alive: t({ message: 'Alive', context: 'answer about a group' }),
    dead: t({ message: 'Dead', context: 'answer about a group' }),
    unsettled: t`Unsettled`,
    seki: t`Seki`,
  };
  return names[option];
}

function statusWords(status: Option): string {
  if (status === 'alive') return t`No attack can stop it from making two eyes.`;
  if (status === 'dead') return t`It cannot make two eyes, even if it moves first.`;
  if (status === 'seki') return t`Whoever attacks first is captured, so both sides live.`;
  return t`Whoever moves first decides it.`;
}

/** What the board shows once `question` has been answered, rightly or not. */
export function evidenceWords(
  question: string | undefined,
  { right, evidence, totals }: OpenedQuestion,
): string {
  const count = typeof right === 'number' ? right : evidence.number;
  const isYes = right === 'yes';
  if (evidence.refusal) return refusedWords(evidence.refusal);
  if (totals)
    return t`Black scores ${{ black: numberOf(totals.black) }}, and White ${{ white: numberOf(totals.white) }}.`;
  switch (question) {
    case 'chains':
      return t`There ${plural(count, { one: 'is # black chain', other: 'are # black chains' })}.`;
    case 'stones':
      return t`There ${plural(count, { one: 'is # black stone', other: 'are # black stones' })}.`;
    case 'eyes':
      return t`It has ${plural(count, { 0: 'no eye', one: '# eye', other: '# eyes' })}.`;
    case 'territory':
      return plural(count, {
        0: 'No empty point is surrounded by your stones alone.',
        one: 'A black square marks your # point.',
        other: 'Black squares mark your # points.',
      });
    case 'can-capture':
      return isYes ? t`White cannot get away.` : t`Whatever you try, White is safe.`;
    case 'can-escape':
      return isYes ? t`White cannot catch you.` : t`Whatever you try, White catches you.`;
    case 'connected':
      return isYes ? t`No move can cut them.` : t`They can be cut, as the board shows.`;
    case 'finished':
      return isYes
        ? t`No move gains anything for either side.`
        : t`There was still a move worth making, at ${{ point: moveName(evidence.position.moves.at(-1)?.point ?? PASS, evidence.position) }}.`;
    case 'status':
      return statusWords(right);
    default:
      return t`It has ${plural(count, { one: '# liberty, at the red dot', other: '# liberties, at the red dots' })}.`;
  }
}
