import { t } from '@lingui/core/macro';
import { ThinkingFailure } from '../../platform/engine/thinking-failure';

/** Why the computer could not think. On screen the network is "Go knowledge", since a child knows no other network than the wifi. */
export function failureWords(error: unknown): string {
  if (!(error instanceof ThinkingFailure))
    return t`Something went wrong. Check your connection, then reload. (${{ cause: String(error) }})`;
  const { trouble } = error;
  switch (trouble.code) {
    case 'unreachable':
      return t`The computer’s Go knowledge could not be downloaded: the connection failed, or you are offline.`;
    case 'stalled':
      return t`The computer’s Go knowledge could not be downloaded: nothing arrived for ${{ seconds: trouble.seconds }} seconds.`;
    case 'httpStatus':
      return t`The computer’s Go knowledge could not be downloaded: the server answered with error ${{ status: trouble.status }}.`;
    case 'damaged':
      return t`The computer’s Go knowledge arrived damaged.`;
    case 'workerStopped':
      return t`The computer stopped thinking: a part of Ponnuki did not load, or ran out of memory.`;
  }
}
