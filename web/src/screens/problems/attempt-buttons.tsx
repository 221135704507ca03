import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { PASS } from '../../platform/engine/values';
import type { Shortcuts } from '../../ui/board/shortcuts';
import { Button } from '../../ui/controls/controls';
import type { Attempt, Stage } from './attempt';

interface Action {
  label: string;
  /** On the board, this letter does the same. */
  key: string;
  run(): void;
  unavailable?: boolean;
  repeats?: boolean;
}

export interface Actions {
  /** What to do next, which a small phone keeps in view. */
  first: Action[];
  second: Action[];
  /** The one to press, once play has stopped. */
  primary?: Action;
}

export function actionsOf(attempt: Attempt, onNext: () => void): Actions {
  const isAtStart = attempt.scene.value.position.moves.length === 0;
  const hint = { label: t`Hint`, key: 'h', run: (): void => attempt.hint() };
  const answer = { label: t`Show the answer`, key: 'w', run: (): void => attempt.showAnswer() };
  const again = { label: t`Try again`, key: 'r', run: (): void => attempt.restart() };
  const explore = { label: t`Explore`, key: 'x', run: (): void => attempt.explore() };
  const next = { label: t`Next problem`, key: 'n', run: onNext };
  const skip = { ...next, label: t`Skip` };
  const undo = {
    label: t`Undo`,
    key: 'u',
    run: (): void => attempt.undo(),
    unavailable: isAtStart,
    repeats: true,
  };
  const best = { label: t`Best move`, key: 'b', run: (): void => attempt.playBest(), repeats: true };
  const pass = { label: t`Pass`, key: 'p', run: (): void => attempt.pick(PASS) };
  const missed = { first: [again, answer, next], second: [hint, explore] };
  const byStage: Record<Stage, Actions> = {
    playing: { first: [hint, answer, skip], second: [{ ...again, unavailable: isAtStart }, explore] },
    astray: missed,
    stopped: { ...missed, primary: again },
    solved: { first: [again, explore, next], second: [], primary: next },
    answering: { first: [again, explore, next], second: [] },
    answered: { first: [again, explore, next], second: [], primary: again },
    exploring: { first: [undo, best, pass, again], second: [answer, next] },
  };
  return byStage[attempt.stage.value];
}

export function actionShortcuts({ first, second }: Actions): Shortcuts {
  return Object.fromEntries(
    [...first, ...second]
      .filter(({ unavailable }: Action): boolean => !unavailable)
      .map(({ key, run }: Action): [string, () => void] => [key, run]),
  );
}

export function ActionRow({ row, primary }: { row: readonly Action[]; primary?: Action }): VNode {
  return (
    <div class="actions">
      {row.map(
        (action: Action): VNode => (
          <Button
            key={action.key}
            primary={action === primary}
            unavailable={action.unavailable}
            repeats={action.repeats}
            onClick={action.run}
          >
            {action.label}
          </Button>
        ),
      )}
    </div>
  );
}
