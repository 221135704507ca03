import { t } from '@lingui/core/macro';
import { isCaptureGo } from '../../platform/engine/values';
import type { Action } from '../../ui/actions/actions';
import {
  ESTIMATE_ICON,
  HINT_ICON,
  PASS_ICON,
  REDO_ICON,
  RESIGN_ICON,
  UNDO_ICON,
} from '../../ui/icons/game-icons';
import { ESTIMATE } from '../counting/estimate';
import { passWithCare } from '../counting/pass-warning';
import { toggleHint } from '../hints/in-play';
import { toggleAid } from '../session/aid';
import type { Session } from '../session/session';
import { askToResign } from './questions';

export function actionsOf(session: Session): Action[] {
  const { awaited, canUndo, canRedo, mayResign, result, setup, stonesToPlace } = session.game.value;
  const showing = session.overlay.value?.kind;
  const isYourMove = awaited.what === 'personsMove';
  const always: Action[] = [
    {
      label: t`Pass`,
      icon: PASS_ICON,
      key: 'p',
      available: isYourMove && stonesToPlace === 0 && showing !== 'passCheck',
      run: (): void => void passWithCare(session),
    },
    {
      label: t`Undo`,
      icon: UNDO_ICON,
      key: 'u',
      available: canUndo,
      repeats: true,
      run: (): void => session.undo(),
    },
    {
      label: t`Redo`,
      icon: REDO_ICON,
      key: 'r',
      available: canRedo,
      repeats: true,
      run: (): void => session.redo(),
    },
    {
      label: t`Resign`,
      icon: RESIGN_ICON,
      key: 'q',
      available: mayResign.length > 0,
      run: (): void => askToResign(session),
    },
  ];
  const estimate: Action = {
    label: t`Estimate`,
    icon: ESTIMATE_ICON,
    key: 'e',
    available: isYourMove,
    pressed: showing === 'estimate',
    run: (): void => void toggleAid(session, ESTIMATE),
  };
  const hint: Action = {
    label: t`Hint`,
    icon: HINT_ICON,
    key: 'h',
    available: isYourMove,
    pressed: showing === 'hint',
    run: (): void => toggleHint(session),
  };
  // A friend would not expect to be playing the computer.
  if (result || setup.remote) return always;
  return isCaptureGo(setup) ? [...always, hint] : [...always, estimate, hint];
}
