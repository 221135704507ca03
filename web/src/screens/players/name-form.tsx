import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TextField } from '../../ui/controls/text-field';
import { LONGEST_NAME, tidyName } from './managing';

interface NameFormProps {
  label: string;
  action: string;
  /** With a name to change, the form takes the focus. */
  first?: string;
  /** Gives why the name is refused, or nothing. */
  onName(name: string): Promise<string>;
  children?: ComponentChildren;
}

export function storageFault(error: unknown): string {
  return t`That could not be stored on this device (${{ cause: String(error) }}).`;
}

export function NameForm({ label, action, first, onName, children }: NameFormProps): VNode {
  const typed = useSignal(first ?? '');
  const fault = useSignal('');
  const isBusy = useRef(false);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect((): void => {
    if (first) form.current?.querySelector('input')?.focus();
  }, []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    const sent = typed.value;
    fault.value = await onName(tidyName(sent)).catch(storageFault);
    isBusy.current = false;
    if (!fault.value && typed.value === sent) typed.value = '';
  }

  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <div class="row name-form">
        <TextField
          label={label}
          value={typed.value}
          maxLength={LONGEST_NAME}
          onInput={(value: string): void => {
            typed.value = value;
          }}
        />
        <button type="submit" class="primary">
          {action}
        </button>
        {children}
      </div>
      {fault.value && (
        <p class="card urgent" role="alert">
          {fault.value}
        </p>
      )}
    </form>
  );
}
