import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Segments, Select, Switch } from '../../ui/controls/controls';
import { changeSettings, type Settings, settings } from './settings';

function Keys(): VNode {
  const keys = {
    P: t`pass`,
    U: t`undo`,
    R: t`redo`,
    Q: t`resign`,
    E: t`estimate`,
    H: t`hint`,
    L: t`liberties`,
    N: t`new game`,
    T: t`type a move`,
    M: t`last move`,
    G: t`this group`,
    A: t`groups in atari`,
    S: t`score`,
    C: t`clocks`,
    Z: t`pause`,
  };
  return (
    <>
      <p class="faint">{t`Tab to the board, or press Escape. Move with the arrows or by typing a point, such as D4, and play with Enter. While you are there:`}</p>
      <p class="row faint">
        {Object.entries(keys).map(
          ([key, does]: [string, string]): VNode => (
            <span key={key}>
              <kbd>{key}</kbd> {does}
            </span>
          ),
        )}
      </p>
    </>
  );
}

export function SettingsForm(): VNode {
  const toggle = (name: 'markAtari' | 'warnBeforePass' | 'coach' | 'sounds', label: string): VNode => (
    <Switch
      label={label}
      value={settings.value[name]}
      onChange={(value: boolean): void => changeSettings({ [name]: value })}
    />
  );
  return (
    <>
      <Segments<Settings['board']>
        label={t`Board`}
        options={[
          { value: 'paper', label: t`Paper` },
          { value: 'wood', label: t`Wood` },
        ]}
        value={settings.value.board}
        onChange={(board: Settings['board']): void => changeSettings({ board })}
      />
      {toggle('markAtari', t`Mark groups in atari`)}
      {toggle('warnBeforePass', t`Warn me before a costly pass`)}
      {toggle('coach', t`Coach: offer to take back a blunder`)}
      {toggle('sounds', t`Sounds`)}
      <Select<Settings['confirmTaps']>
        label={t`Confirm each tap`}
        options={[
          { value: 'auto', label: t`Only where points are small` },
          { value: 'always', label: t`Always` },
          { value: 'never', label: t`Never` },
        ]}
        value={settings.value.confirmTaps}
        onChange={(confirmTaps: Settings['confirmTaps']): void => changeSettings({ confirmTaps })}
      />
      <Keys />
    </>
  );
}
