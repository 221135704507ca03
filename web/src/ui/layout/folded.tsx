import { useSignal } from '@preact/signals';
import type { ComponentChildren, TargetedEvent, VNode } from 'preact';

interface FoldedProps {
  summary: string;
  class?: string;
  children: ComponentChildren;
}

/** Its children are not drawn until it is unfolded, so that they can be loaded on demand. */
export function Folded({ summary, class: look, children }: FoldedProps): VNode {
  const isOpen = useSignal(false);
  const onToggle = (event: TargetedEvent<HTMLDetailsElement>): void => {
    isOpen.value = event.currentTarget.open;
  };
  return (
    <details class={look} onToggle={onToggle}>
      <summary>{summary}</summary>
      <div class="stack">{isOpen.value && children}</div>
    </details>
  );
}
