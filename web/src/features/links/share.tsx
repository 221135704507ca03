import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { Button } from '../../ui/controls/controls';
import { SHARE_ICON } from '../../ui/icons/game-icons';
import { onDemand } from '../../ui/layout/on-demand';
import type { SharePanelProps } from './share-panel';

const SharePanel = onDemand(
  async (): Promise<ComponentType<SharePanelProps>> => (await import('./share-panel')).SharePanel,
);

/** The button, which gives way to the link and its QR code. */
export function Share({
  primary,
  ...panel
}: Omit<SharePanelProps, 'onClose'> & { primary?: boolean }): VNode {
  const isOpen = useSignal(false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return isOpen.value ? (
    <SharePanel {...panel} onClose={toggle} />
  ) : (
    <Button icon={SHARE_ICON} primary={primary} onClick={toggle}>{t`Share`}</Button>
  );
}
