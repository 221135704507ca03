import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { largeNetwork } from '../../platform/engine/network';
import { tryStorage } from '../../platform/storage/database';
import { Button } from '../../ui/controls/controls';
import { KeepButton } from './keep-button';

/** The offer of the large network, or of removing it. */
export function LargerNetwork(): VNode {
  useEffect((): void => void largeNetwork.atHand(), []);
  const isStored = largeNetwork.isStored.value;
  return (
    <>
      <p aria-live="polite">
        {isStored
          ? t`Master, live analysis and new reviews are using the larger Go knowledge.`
          : t`Master, live analysis and new reviews get stronger with a larger Go knowledge, an 11 MB download. The other opponents stay as they are.`}
      </p>
      <KeepButton network={largeNetwork}>{t`Download the larger one`}</KeepButton>
      {isStored && (
        <Button onClick={(): unknown => tryStorage((): Promise<void> => largeNetwork.forget())}>
          {t`Remove the larger one`}
        </Button>
      )}
    </>
  );
}
