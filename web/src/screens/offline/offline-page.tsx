import { t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import { DownloadProgress } from '../../features/thinking/download-progress';
import { KeepButton } from '../../features/thinking/keep-button';
import { LargerNetwork } from '../../features/thinking/larger-network';
import { isUpdateWaiting, siteCopy } from '../../platform/browser/service-worker';
import { isOnHomeScreen } from '../../platform/browser/webkit';
import { smallNetwork } from '../../platform/engine/network';

function siteWords(): string {
  switch (siteCopy.value) {
    case 'saving':
      return t`Ponnuki is being saved on this device…`;
    case 'saved':
      return t`Ponnuki is saved on this device, and opens without a connection.`;
    case 'needsHttps':
      return t`This site is served over plain HTTP. Browsers keep some things for HTTPS: opening without a connection, installing, checking Premium codes, and protecting your games from being cleared. Everything else works.`;
    case 'refused':
      return t`This browser will not save Ponnuki for use without a connection. A private window may be why, or a lack of room.`;
  }
}

function Offline(): VNode {
  return (
    <article class="prose">
      <h2>{t`Playing offline`}</h2>
      <p aria-live="polite">{siteWords()}</p>
      {isUpdateWaiting.value && (
        <p>{t`A new version is ready. It starts once every Ponnuki tab has been closed.`}</p>
      )}
      {siteCopy.value === 'saved' && !isOnHomeScreen() && (
        <p>{t`To put it on your home screen or desktop, choose Install or Add to Home Screen in the browser’s menu.`}</p>
      )}
      {isOnHomeScreen() === false && (
        <p>
          {t`On the Home Screen, Ponnuki starts empty: your games and progress stay in this browser. A backup carries them over.`}{' '}
          <a href="#/games">{t`Back them up`}</a>
        </p>
      )}
      <h3>{t`The computer’s Go knowledge`}</h3>
      <p role="status">
        {smallNetwork.isStored.value
          ? t`It is on this device: every opponent, Hint, the coach and the review can do without a connection.`
          : t`Expert, Master, the later levels, Hint, the coach and the review need a 4 MB download. It is kept once it has been loaded.`}
      </p>
      <KeepButton network={smallNetwork} primary>{t`Download it now`}</KeepButton>
      <h3>{t`A stronger Master`}</h3>
      <LargerNetwork />
      <DownloadProgress />
    </article>
  );
}

export async function offlinePage(): Promise<ComponentType> {
  await smallNetwork.atHand();
  return Offline;
}
