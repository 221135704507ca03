import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { type NetworkFile, networkProgress } from '../../platform/engine/network';
import { botNeeds } from '../../platform/engine/thinking-calls';
import { troubleOf } from '../../platform/storage/database';
import { Button } from '../../ui/controls/controls';
import { failureWords } from './failure-words';

/** Gives what went wrong, if anything. */
async function keep(network: NetworkFile): Promise<string> {
  try {
    // Any call will do: a worker must read the file, and find it sound, before it is kept.
    await botNeeds({ bot: 'master' }, { network: 'required', file: network });
  } catch (error: unknown) {
    return failureWords(error);
  }
  try {
    await network.store();
    return '';
  } catch (error: unknown) {
    return troubleOf(error) === 'full'
      ? t`The download could not be kept, because this device’s storage is full. Make some room and try again.`
      : t`The download could not be kept, because this browser is not letting Ponnuki store anything.`;
  }
}

interface KeepButtonProps {
  network: NetworkFile;
  primary?: boolean;
  children: ComponentChildren;
}

/** Downloads a network and keeps it. It goes once that is done. */
export function KeepButton({ network, primary, children }: KeepButtonProps): VNode | null {
  const failure = useSignal('');

  async function download(): Promise<void> {
    failure.value = '';
    failure.value = await keep(network);
  }

  if (network.isStored.value) return null;
  return (
    <>
      <Button primary={primary} unavailable={networkProgress.value !== null} onClick={download}>
        {children}
      </Button>
      {failure.value && <p role="alert">{failure.value}</p>}
    </>
  );
}
