import type { VNode } from 'preact';
import type { Shortcut, Shortcuts } from '../board/shortcuts';
import { Button } from '../controls/controls';
import type { IconPath } from '../icons/icon';

/** A button under the board, with its key on the board. */
export interface Action {
  label: string;
  icon: IconPath;
  key: string;
  /** True unless it is given. */
  available?: boolean;
  primary?: boolean;
  pressed?: boolean;
  repeats?: boolean;
  run(): void;
}

export function shortcutsOf(actions: readonly Action[]): Shortcuts {
  const entry = ({ key, repeats, run }: Action): [string, Shortcut] => [
    key,
    Object.assign((): void => run(), { repeats }),
  ];
  return Object.fromEntries(actions.filter(({ available }: Action): boolean => available ?? true).map(entry));
}

export function ActionButtons({ actions }: { actions: readonly Action[] }): VNode {
  return (
    <div class="actions">
      {actions.map(
        ({ label, icon, available = true, primary, pressed, repeats, run }: Action): VNode => (
          <Button
            key={label}
            icon={icon}
            primary={primary}
            unavailable={!available}
            pressed={pressed}
            repeats={repeats}
            onClick={run}
          >
            {label}
          </Button>
        ),
      )}
    </div>
  );
}
