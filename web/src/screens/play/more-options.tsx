import { plural, t } from '@lingui/core/macro';
import type { TargetedEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { changeNextGame, isEvened, type NextGame } from '../../features/free-play/next-game';
import { setupLimits } from '../../platform/engine/game-calls';
import { type Ending, isCaptureGo, SIDES } from '../../platform/engine/values';
import { upTo } from '../../ui/board/geometry';
import { type Option, Select, Switch } from '../../ui/controls/controls';

function numbers(from: number, to: number, label: (value: number) => string): Option<number>[] {
  return upTo(Math.max(0, to - from + 1)).map(
    (i: number): Option<number> => ({ value: from + i, label: label(from + i) }),
  );
}

const ANY_SIDE = numbers(SIDES.least, SIDES.most, String);

export function MoreOptions({ next }: { next: NextGame }): VNode {
  const komiId = useId();
  const isCounted = !isCaptureGo(next);
  const handicaps = numbers(2, setupLimits(next).maxHandicap, (stones: number): string =>
    plural(stones, { one: '# stone', other: '# stones' }),
  );
  return (
    <>
      {!isEvened(next) && (
        <div class="row">
          <Select
            label={t`Handicap`}
            options={[{ value: 0, label: t`None` }, ...handicaps]}
            value={next.handicap}
            onChange={(handicap: number): void => changeNextGame({ handicap })}
          />
          {isCounted && (
            <div class="field">
              <label for={komiId}>{t`Komi`}</label>
              <input
                id={komiId}
                type="text"
                inputMode="decimal"
                maxLength={8}
                value={next.komi}
                onInput={(event: TargetedEvent<HTMLInputElement>): void =>
                  changeNextGame({ komi: event.currentTarget.value })
                }
              />
            </div>
          )}
        </div>
      )}
      <Switch
        label={t`Black places the handicap stones freely`}
        value={next.freeHandicap}
        onChange={(freeHandicap: boolean): void => changeNextGame({ freeHandicap })}
      />
      <p class="faint">{t`A handicap is a head start of black stones, for the weaker player. Komi is the points that White gets for moving second.`}</p>
      <div class="row">
        <Select
          label={t`Width`}
          options={ANY_SIDE}
          value={next.width}
          onChange={(width: number): void => changeNextGame({ width })}
        />
        <Select
          label={t`Height`}
          options={ANY_SIDE}
          value={next.height}
          onChange={(height: number): void => changeNextGame({ height })}
        />
      </div>
      {isCounted && (
        <Select<Ending>
          label={t`Ending`}
          options={[
            { value: 'markDead', label: t`Mark dead stones` },
            { value: 'asItStands', label: t`Count as it stands` },
          ]}
          value={next.ending}
          onChange={(ending: Ending): void => changeNextGame({ ending })}
        />
      )}
    </>
  );
}
