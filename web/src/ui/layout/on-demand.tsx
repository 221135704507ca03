import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { withWords } from '../../platform/messages/language';

/**
 * A component whose code is fetched when it is first shown. Until then it shows nothing. An ornament that does not
 * arrive is not worth a message, and its words come with the first screen's.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  kind?: 'ornament',
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  const fetchCode = async (): Promise<void> => {
    loaded.value = await (kind ? load() : withWords(load())).catch((): 'failed' => 'failed');
  };
  return (props: Props): VNode | null => {
    useLayoutEffect((): void => void fetchCode(), []);
    const Loaded = loaded.value;
    if (Loaded !== 'failed') return Loaded && <Loaded {...props} />;
    return kind ? null : (
      <p role="alert">{t`A part of Ponnuki did not load. Check your connection, then reload.`}</p>
    );
  };
}
