import './shell/theme.css';
import './shell/controls.css';
import { render } from 'preact';
import { loadCore } from './engine/core';
import { canRunEngine } from './engine/support';
import { settings } from './settings/settings';
import { App } from './shell/app';
import { guardDoubleTaps } from './shell/double-taps';
import { rescueLostFocus } from './shell/focus';
import { startRouter } from './shell/router';
import { shellText } from './text/shell';

const root = document.getElementById('app') as HTMLElement;

function start(): void {
  rescueLostFocus(root);
  guardDoubleTaps(root);
  startRouter();
  render(<App />, root);
}

function giveUp(error: unknown): void {
  render(
    <main class="prose">
      <p role="alert">{canRunEngine() ? shellText.cannotStart(String(error)) : shellText.browserTooOld}</p>
    </main>,
    root,
  );
}

Promise.all([loadCore(), settings.load()]).then(start, giveUp);
