import type { TargetedEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { upTo } from '../board/geometry';
import { setupLimits } from '../engine/game';
import type { Ending } from '../engine/values';
import { MATCH_ME } from '../match/history';
import { MatchPlot } from '../match/match-plot';
import { Button, type Option, Segments, Select } from '../shell/controls';
import { newGameText } from '../text/new-game';
import { sizeName } from '../text/words';
import { changeNextGame, type NextGame, nextGame } from './next-game';

function numbers(from: number, to: number, label: (value: number) => string): Option<number>[] {
  return upTo(Math.max(0, to - from + 1)).map(
    (i: number): Option<number> => ({ value: from + i, label: label(from + i) }),
  );
}

const SIDES = numbers(2, 25, String);
const USUAL_SIZES = [9, 13, 19].map(
  (side: number): Option<number> => ({ value: side, label: sizeName({ width: side, height: side }) }),
);
export const OPPONENTS = Object.entries(newGameText.opponents).map(
  ([value, label]: [string, string]): Option<string> => ({ value, label }),
);

function MoreOptions({ next }: { next: NextGame }): VNode {
  const komiId = useId();
  const handicaps = numbers(2, setupLimits(next).maxHandicap, newGameText.stones);
  return (
    <details>
      <summary>{newGameText.more}</summary>
      <div class="stack">
        <div class="row">
          <Select
            label={newGameText.handicap}
            options={[{ value: 0, label: newGameText.noHandicap }, ...handicaps]}
            value={next.handicap}
            onChange={(handicap: number): void => changeNextGame({ handicap })}
          />
          <div class="field">
            <label for={komiId}>{newGameText.komi}</label>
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
        </div>
        <div class="row">
          <Select
            label={newGameText.width}
            options={SIDES}
            value={next.width}
            onChange={(width: number): void => changeNextGame({ width })}
          />
          <Select
            label={newGameText.height}
            options={SIDES}
            value={next.height}
            onChange={(height: number): void => changeNextGame({ height })}
          />
        </div>
        <Select<Ending>
          label={newGameText.ending}
          options={newGameText.endings}
          value={next.ending}
          onChange={(ending: Ending): void => changeNextGame({ ending })}
        />
      </div>
    </details>
  );
}

export function NewGameForm({ fault, onStart }: { fault: string | null; onStart(): void }): VNode {
  const next = nextGame.value;
  return (
    <section class="new-game stack">
      <h2>{newGameText.heading}</h2>
      <Segments
        label={newGameText.size}
        options={USUAL_SIZES}
        value={next.width === next.height ? next.width : 0}
        onChange={(side: number): void => changeNextGame({ width: side, height: side })}
      />
      <div class="row">
        <Select
          label={newGameText.opponent}
          options={OPPONENTS}
          value={next.opponent}
          onChange={(opponent: string): void => changeNextGame({ opponent })}
        />
        {next.opponent !== 'person' && (
          <Select<NextGame['colour']>
            label={newGameText.colour}
            options={newGameText.colours}
            value={next.colour}
            onChange={(colour: NextGame['colour']): void => changeNextGame({ colour })}
          />
        )}
      </div>
      {next.opponent === MATCH_ME && <MatchPlot size={next} />}
      <MoreOptions next={next} />
      {fault && (
        <p class="card urgent" role="alert">
          {fault}
        </p>
      )}
      <Button primary onClick={onStart}>
        {newGameText.start}
      </Button>
    </section>
  );
}
