import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { Button } from '../shell/controls';
import { offlineText } from '../text/offline';
import { needsNetwork } from '../thinking/calls';
import { networkAtHand, networkProgress } from '../thinking/network';
import { NetworkProgress } from '../thinking/network-progress';
import { failureWords, gameThinker } from '../thinking/thinker';
import { isUpdateWaiting, siteCopy } from './service-worker';

function Offline({ hadNetwork }: { hadNetwork: boolean }): VNode {
  const hasNetwork = useSignal(hadNetwork);
  const failure = useSignal('');

  async function fetchNetwork(): Promise<void> {
    failure.value = '';
    try {
      // Any call will do: the file is kept once a worker has read it and found it sound.
      await needsNetwork(gameThinker, { bot: 'master' }, { network: 'required' });
      hasNetwork.value = true;
    } catch (error: unknown) {
      failure.value = failureWords(error);
    }
  }

  return (
    <article class="prose">
      <h2>{offlineText.heading}</h2>
      <p aria-live="polite">{offlineText.site[siteCopy.value]}</p>
      {isUpdateWaiting.value && <p>{offlineText.updateWaits}</p>}
      {siteCopy.value === 'saved' && <p>{offlineText.install}</p>}
      <h3>{offlineText.networkHeading}</h3>
      <p role="status">{hasNetwork.value ? offlineText.networkKept : offlineText.networkWanted}</p>
      {!hasNetwork.value && (
        <Button primary unavailable={networkProgress.value !== null} onClick={fetchNetwork}>
          {offlineText.fetchNetwork}
        </Button>
      )}
      <NetworkProgress />
      {failure.value && <p role="alert">{failure.value}</p>}
    </article>
  );
}

export async function offlinePage(): Promise<ComponentType> {
  const hadNetwork = (await networkAtHand()) !== undefined;
  return (): VNode => <Offline hadNetwork={hadNetwork} />;
}
