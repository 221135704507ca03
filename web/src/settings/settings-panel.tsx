import type { VNode } from 'preact';
import { Select, Switch } from '../shell/controls';
import { helpText } from '../text/help';
import { settingsText } from '../text/settings';
import { changeSettings, type Settings, settings } from './settings';

export function SettingsPanel(): VNode {
  const { markAtari, warnBeforePass, coach, sounds, confirmTaps } = settings.value;
  return (
    <details>
      <summary>{settingsText.heading}</summary>
      <div class="stack">
        <Switch
          label={settingsText.markAtari}
          value={markAtari}
          onChange={(value: boolean): void => changeSettings({ markAtari: value })}
        />
        <Switch
          label={settingsText.warnBeforePass}
          value={warnBeforePass}
          onChange={(value: boolean): void => changeSettings({ warnBeforePass: value })}
        />
        <Switch
          label={helpText.coach}
          value={coach}
          onChange={(value: boolean): void => changeSettings({ coach: value })}
        />
        <Switch
          label={settingsText.sounds}
          value={sounds}
          onChange={(value: boolean): void => changeSettings({ sounds: value })}
        />
        <Select<Settings['confirmTaps']>
          label={settingsText.confirmTaps}
          options={settingsText.confirmTapsOptions}
          value={confirmTaps}
          onChange={(value: Settings['confirmTaps']): void => changeSettings({ confirmTaps: value })}
        />
        <p class="faint">{settingsText.keysIntroduction}</p>
        <p class="row faint">
          {settingsText.keys.map(
            ([key, does]: readonly [string, string]): VNode => (
              <span key={key}>
                <kbd>{key}</kbd> {does}
              </span>
            ),
          )}
        </p>
      </div>
    </details>
  );
}
