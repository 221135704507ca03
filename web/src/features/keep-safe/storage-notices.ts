// Tells the player, on whichever screen they are, when what they make is not being kept.

import { t } from '@lingui/core/macro';
import { isInForgetfulFrame, isOnHomeScreen } from '../../platform/browser/webkit';
import { language } from '../../platform/messages/language';
import {
  type Database,
  type StorageTrouble,
  storageTrouble,
  tryStorage,
} from '../../platform/storage/database';
import { lastSetAside } from '../../platform/storage/set-aside';
import { dismissNotice, notices, showNotice } from '../../ui/notices/notices';

function troubleWords(trouble: StorageTrouble): string {
  switch (trouble) {
    case 'blocked':
      return t`This browser is not letting Ponnuki store anything. You can play on, but the game will be lost when you leave this page.`;
    case 'full':
      return t`This device’s storage is full. You can play on, but the game will be lost when you leave this page.`;
    case 'newerDatabase':
      return t`A newer version of Ponnuki keeps your games now: reload to get it. You can play on, but the game will be lost when you leave this page.`;
  }
}

async function warnOfSeparateStorage(): Promise<void> {
  if (isInForgetfulFrame()) {
    showNotice(
      'separateStorage',
      t`Inside another site, this browser forgets your games and progress when it is closed.`,
      { href: '#/games', label: t`Back them up` },
    );
  } else if (
    isOnHomeScreen() &&
    (await tryStorage((store: Database): Promise<number> => store.count('summaries'))) === 0
  ) {
    showNotice(
      'separateStorage',
      t`On the Home Screen, Ponnuki starts empty. To bring your games and progress, back them up in the browser first.`,
      { href: '#/games', label: t`Restore a backup` },
    );
  }
}

function tellTrouble(trouble: StorageTrouble | null): void {
  if (trouble) showNotice('storage', troubleWords(trouble));
  else dismissNotice('storage');
}

export function watchStorage(): void {
  language.subscribe((): void => {
    if (notices.peek().storage) tellTrouble(storageTrouble.peek());
    if (notices.peek().separateStorage) void warnOfSeparateStorage();
  });
  storageTrouble.subscribe(tellTrouble);
  lastSetAside.subscribe((item: { words: string } | null): void => {
    if (item) showNotice('setAside', item.words);
  });
  void warnOfSeparateStorage();
}
