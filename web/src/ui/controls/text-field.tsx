import type { TargetedEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface TextFieldProps {
  label: string;
  value: string;
  maxLength?: number;
  /** More than one makes it a box for several lines. */
  rows?: number;
  onInput(value: string): void;
  onBlur?(): void;
}

export function TextField({ label, rows, onInput, ...rest }: TextFieldProps): VNode {
  const id = useId();
  const shared = {
    ...rest,
    id,
    onInput: (event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>): void =>
      onInput(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? (
        <textarea {...shared} rows={rows} dir="auto" />
      ) : (
        <input {...shared} type="text" dir="auto" autocomplete="off" />
      )}
    </div>
  );
}
