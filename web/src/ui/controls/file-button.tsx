import type { TargetedEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { IconPath } from '../icons/icon';
import { Button } from './controls';

interface FileButtonProps {
  label: string;
  icon?: IconPath;
  multiple?: boolean;
  onChosen(files: File[]): void;
}

/** It takes any file: phones grey out every file of a type that they do not know, such as SGF. */
export function FileButton({ label, icon, multiple, onChosen }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const files = [...(currentTarget.files ?? [])];
    // So that choosing the same file again counts as a change.
    currentTarget.value = '';
    if (files.length > 0) onChosen(files);
  };
  return (
    <>
      <Button icon={icon} onClick={(): void => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" hidden multiple={multiple} aria-label={label} onChange={take} />
    </>
  );
}
