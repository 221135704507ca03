import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { changeNextGame, type NextGame } from '../../features/free-play/next-game';
import { lengthLabel } from '../../features/go-words/time';
import { changeSettings, settings } from '../../features/settings/settings';
import type { TimeRules } from '../../platform/engine/clock-values';
import { type Option, Select, Switch } from '../../ui/controls/controls';

type System = TimeRules['system'];
type Amount = Exclude<keyof TimeRules, 'system'>;

const minutes = (...all: number[]): number[] => all.map((count: number): number => 60 * count);

const NOTHING = { main: 600, increment: 0, period: 0, periods: 0, stones: 0 };
/** What choosing a system starts from: a quick game, as servers commonly offer it. */
const USUAL: Record<System, TimeRules> = {
  absolute: { ...NOTHING, system: 'absolute' },
  fischer: { ...NOTHING, system: 'fischer', main: 300, increment: 10 },
  byoYomi: { ...NOTHING, system: 'byoYomi', period: 30, periods: 5 },
  canadian: { ...NOTHING, system: 'canadian', period: 300, stones: 25 },
};
const MAIN_TIMES = minutes(1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120);

function systemWords({ system }: TimeRules): string {
  switch (system) {
    case 'absolute':
      return t`When the time is gone, the game is lost.`;
    case 'fischer':
      return t`Each move adds time to the clock.`;
    case 'byoYomi':
      return t`After the main time, each move has one period. A period is lost only when it runs out.`;
    case 'canadian':
      return t`After the main time, each period must do for that many stones.`;
  }
}

interface TimeFieldsProps {
  label: string;
  rules: TimeRules | null;
  onChange(rules: TimeRules | null): void;
}

function TimeFields({ label, rules, onChange }: TimeFieldsProps): VNode {
  const amount = (name: Amount, title: string, values: number[], write = lengthLabel): VNode | null =>
    rules && (
      <Select
        label={title}
        options={values.map((value: number): Option<number> => ({ value, label: write(value) }))}
        value={rules[name]}
        onChange={(value: number): void => onChange({ ...rules, [name]: value })}
      />
    );
  const system = rules?.system;
  const hasOvertime = system === 'byoYomi' || system === 'canadian';
  return (
    <fieldset class="field time-fields" aria-label={label}>
      <Select<System | 'none'>
        label={label}
        options={[
          { value: 'none', label: t`No clock` },
          { value: 'byoYomi', label: t`Japanese byo-yomi` },
          { value: 'fischer', label: t`Fischer` },
          { value: 'canadian', label: t`Canadian` },
          { value: 'absolute', label: t`Absolute` },
        ]}
        value={system ?? 'none'}
        onChange={(chosen: System | 'none'): void => onChange(chosen === 'none' ? null : USUAL[chosen])}
      />
      {rules && (
        <>
          <div class="row">
            {amount('main', t`Main time`, hasOvertime ? [0, ...MAIN_TIMES] : MAIN_TIMES)}
            {system === 'fischer' &&
              amount('increment', t`Each move`, [1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60])}
            {system === 'byoYomi' && amount('periods', t`Periods`, [1, 2, 3, 4, 5, 7, 10], String)}
            {system === 'byoYomi' && amount('period', t`Period`, [5, 10, 15, 20, 25, 30, 40, 45, 60])}
            {system === 'canadian' &&
              amount(
                'stones',
                t({ message: 'Stones', context: 'moves to make in each period' }),
                [5, 10, 12, 15, 20, 25, 30],
                String,
              )}
            {system === 'canadian' && amount('period', t`Period`, minutes(1, 2, 3, 4, 5, 7, 10, 15))}
          </div>
          <p class="faint">{systemWords(rules)}</p>
        </>
      )}
    </fieldset>
  );
}

export function ClockOptions({ next: { clock, whiteClock } }: { next: NextGame }): VNode {
  return (
    <>
      <TimeFields
        label={whiteClock === 'same' ? t`Clock` : t`Black’s clock`}
        rules={clock}
        onChange={(rules: TimeRules | null): void => changeNextGame({ clock: rules })}
      />
      {(clock || whiteClock !== 'same') && (
        <>
          <Switch
            label={t`Give White a different time`}
            value={whiteClock !== 'same'}
            onChange={(differs: boolean): void => changeNextGame({ whiteClock: differs ? clock : 'same' })}
          />
          {whiteClock !== 'same' && (
            <TimeFields
              label={t`White’s clock`}
              rules={whiteClock}
              onChange={(rules: TimeRules | null): void => changeNextGame({ whiteClock: rules })}
            />
          )}
          <Switch
            label={t`Sound the last seconds`}
            value={settings.value.countDown}
            onChange={(countDown: boolean): void => changeSettings({ countDown })}
          />
        </>
      )}
    </>
  );
}
