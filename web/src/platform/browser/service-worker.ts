import { signal } from '@preact/signals';

export const siteCopy = signal<'saving' | 'saved' | 'needsHttps' | 'refused'>('saving');
export const isUpdateWaiting = signal(false);

/**
 * Saves the site for offline use. A new version is fetched whole and then waits until no tab runs the
 * old one, so that no game is interrupted and no page mixes the two.
 */
export async function saveSite(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('sw.js');
    const report = (): void => {
      const { active, waiting, installing } = registration;
      isUpdateWaiting.value = Boolean(active && waiting);
      siteCopy.value = active ? 'saved' : installing || waiting ? 'saving' : 'refused';
      installing?.addEventListener('statechange', report);
    };
    registration.addEventListener('updatefound', report);
    report();
  } catch {
    siteCopy.value = isSecureContext ? 'refused' : 'needsHttps';
  }
}
