import { t } from '@lingui/core/macro';
import { PASS } from '../../platform/engine/values';
import type { Action } from '../../ui/actions/actions';
import {
  AGAIN_ICON,
  HINT_ICON,
  ONWARD_ICON,
  PASS_ICON,
  REVIEW_ICON,
  UNDO_ICON,
} from '../../ui/icons/game-icons';
import { SHOW_ICON } from '../../ui/icons/other-icons';
import type { Attempt, Stage } from './attempt';

export function actionsOf(attempt: Attempt, onNext: () => void): Action[] {
  const hasMoved = attempt.scene.value.position.moves.length > 0;
  const hint = { label: t`Hint`, icon: HINT_ICON, key: 'h', run: (): void => attempt.hint() };
  const answer = { label: t`Answer`, icon: SHOW_ICON, key: 'w', run: (): void => attempt.showAnswer() };
  const again = { label: t`Try again`, icon: AGAIN_ICON, key: 'r', run: (): void => attempt.restart() };
  const explore = { label: t`Explore`, icon: REVIEW_ICON, key: 'x', run: (): void => attempt.explore() };
  const next = { label: t`Next`, icon: ONWARD_ICON, key: 'n', run: onNext };
  const undo = {
    label: t`Undo`,
    icon: UNDO_ICON,
    key: 'u',
    run: (): void => attempt.undo(),
    available: hasMoved,
    repeats: true,
  };
  const best = {
    label: t`Best move`,
    icon: HINT_ICON,
    key: 'b',
    run: (): void => attempt.playBest(),
    repeats: true,
  };
  const pass = { label: t`Pass`, icon: PASS_ICON, key: 'p', run: (): void => attempt.pick(PASS) };
  const byStage: Record<Stage, Action[]> = {
    playing: [hint, answer, { ...again, available: hasMoved }, explore, { ...next, label: t`Skip` }],
    astray: [hint, answer, again, explore, next],
    stopped: [hint, answer, { ...again, primary: true }, explore, next],
    solved: [again, explore, { ...next, primary: true }],
    answering: [again, explore, next],
    answered: [{ ...again, primary: true }, explore, next],
    exploring: [undo, best, pass, again, next],
  };
  return byStage[attempt.stage.value];
}
