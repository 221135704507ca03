import './shell/theme.css';
import './shell/controls.css';
import { render } from 'preact';
import { loadCore } from './engine/core';
import { settings } from './settings/settings';
import { App } from './shell/app';
import { startRouter } from './shell/router';
import { shellText } from './text/shell';

const root = document.getElementById('app') as HTMLElement;

function start(): void {
  startRouter();
  render(<App />, root);
}

Promise.all([loadCore(), settings.load()]).then(start, (error: unknown): void =>
  render(
    <main class="prose">
      <p role="alert">{shellText.cannotStart(String(error))}</p>
    </main>,
    root,
  ),
);
