import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconPath } from '../icons/icon';

export interface Option<T> {
  value: T;
  label: string;
}

interface ChoiceProps<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange(value: T): void;
}

/** A few options side by side. */
export function Segments<T>({ label, options, value, onChange }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(
          (option: Option<T>): VNode => (
            <label key={option.label}>
              <input
                type="radio"
                name={name}
                checked={option.value === value}
                onChange={(): void => onChange(option.value)}
              />
              <span>{option.label}</span>
            </label>
          ),
        )}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, options, value, onChange }: ChoiceProps<T>): VNode {
  const id = useId();
  const choose = (event: TargetedEvent<HTMLSelectElement>): void => {
    const option = options[event.currentTarget.selectedIndex];
    if (option) onChange(option.value);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={String(value)} onChange={choose}>
        {options.map(
          (option: Option<T>): VNode => (
            <option key={option.label} value={String(option.value)}>
              {option.label}
            </option>
          ),
        )}
      </select>
    </div>
  );
}

interface SwitchProps {
  label: string;
  value: boolean;
  onChange(value: boolean): void;
}

export function Switch({ label, value, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={(): void => onChange(!value)} />
      {label}
    </label>
  );
}

interface ButtonProps {
  onClick(): void;
  icon?: IconPath;
  /** Unlike a disabled button, it keeps the keyboard's focus. */
  unavailable?: boolean;
  primary?: boolean;
  pressed?: boolean;
  /** Pressing it twice quickly is meant as two presses, as with Undo. See double-taps.ts. */
  repeats?: boolean;
  /** The id of what it acts on, where a list has many buttons of one name. */
  describedBy?: string;
  children: ComponentChildren;
}

export function Button({
  onClick,
  icon,
  unavailable,
  primary,
  pressed,
  repeats,
  describedBy,
  children,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      aria-disabled={unavailable || undefined}
      aria-pressed={pressed}
      aria-describedby={describedBy}
      data-repeats={repeats || undefined}
      onClick={unavailable ? undefined : (): void => onClick()}
    >
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}
