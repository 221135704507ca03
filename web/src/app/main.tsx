import '../ui/layout/theme.css';
import '../ui/controls/controls.css';
import { t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import createGameModule from '@wasm/game.js';
import { render } from 'preact';
import { watchStorage } from '../features/keep-safe/storage-notices';
import { Session } from '../features/session/session';
import { followBoardSetting } from '../features/settings/board-look';
import { settings } from '../features/settings/settings';
import { isBrowserSupported } from '../platform/browser/support';
import { installGameModule } from '../platform/engine/game-module';
import { language, speak, withWords } from '../platform/messages/language';
import { declareKinds } from '../platform/storage/database';
import { seatPlayer } from '../platform/storage/roster';
import { guardDoubleTaps } from '../ui/controls/double-taps';
import { escapeToBoard, rescueLostFocus } from '../ui/controls/focus';
import { Frame } from './frame';
import { startRouter } from './router';
import { STORED } from './stored';

const root = document.getElementById('app') as HTMLElement;

function giveUp(words: string): void {
  render(
    <main class="prose">
      <p role="alert">{words}</p>
    </main>,
    root,
  );
}

/** Finds whose page this is, and takes up their language and their board. False if they must first be asked. */
async function welcome(): Promise<boolean> {
  const isSeated = await seatPlayer();
  await settings.load();
  await Promise.all([speak(settings.value.language), followBoardSetting()]);
  return isSeated;
}

async function start(): Promise<void> {
  if (!isBrowserSupported()) {
    await speak('');
    giveUp(
      t`This browser is too old, or has WebAssembly turned off. Ponnuki needs WebAssembly with SIMD, and runs in Chrome, Edge, Firefox and Safari from the middle of 2023 on.`,
    );
    return;
  }
  declareKinds(STORED);
  const [isSeated] = await Promise.all([welcome(), createGameModule().then(installGameModule)]);
  if (!isSeated) {
    const { Chooser } = await withWords(import('../screens/players/chooser'));
    render(<Chooser />, root);
    return;
  }
  // A restored backup, or another tab, may bring another language.
  computed((): string => settings.value.language).subscribe((tag: string): void => void speak(tag));
  language.subscribe((): void => {
    for (const session of Session.opened.values()) session.sayAgain();
  });
  watchStorage();
  rescueLostFocus(root);
  escapeToBoard(root);
  guardDoubleTaps(root);
  startRouter();
  render(<Frame />, root);
}

start().catch((error: unknown): void =>
  giveUp(t`Ponnuki could not start. Check your connection, then reload. (${{ cause: String(error) }})`),
);
