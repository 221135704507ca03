import './match-plot.css';
import { select, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { sizeName } from '../../features/go-words/board';
import { gamesOn, type MatchedGame, placingOn } from '../../features/match-me/history';
import type { Size } from '../../platform/engine/values';
import { listOf } from '../../platform/messages/formats';

const SHOWN_GAMES = 30;
/** The first few games are not stretched over the whole width. */
const FEWEST_COLUMNS = 10;
const PLOT = { left: 26, right: 290, top: 8, bottom: 102 };

function gameLabel({ rung, result }: MatchedGame): string {
  return select(result, {
    won: `won at rung ${rung}`,
    wonWithHelp: `won with help at rung ${rung}`,
    drawn: `drew at rung ${rung}`,
    other: `lost at rung ${rung}`,
  });
}

function Dot({ x, y, result }: { x: number; y: number; result: MatchedGame['result'] }): VNode {
  return result === 'won' || result === 'lost' ? (
    <circle class={result} cx={x} cy={y} r="3.5" />
  ) : (
    <rect class="unmoved" x={x - 3} y={y - 3} width="6" height="6" />
  );
}

/** The rung of each game on this size, and of the next. */
export function MatchPlot({ size }: { size: Size }): VNode {
  const games = gamesOn(size).slice(-SHOWN_GAMES);
  const { rung, topRung } = placingOn(size);
  const x = (game: number): number =>
    PLOT.left + 6 + ((PLOT.right - PLOT.left - 6) * game) / Math.max(games.length, FEWEST_COLUMNS);
  const y = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - 1)) / (topRung - 1);
  const rungs = [...games.map((game: MatchedGame): number => game.rung), rung];
  const told = games.map(gameLabel);
  return (
    <div class="card match">
      <p>
        <strong>{t`Next on ${{ size: sizeName(size) }}: rung ${rung} of ${topRung}`}</strong>
      </p>
      {games.length > 0 && (
        <svg
          viewBox="0 0 300 110"
          role="img"
          aria-label={t`Your latest games, oldest first: ${{ games: listOf(told) }}.`}
        >
          {[1, Math.round(topRung / 2), topRung].map(
            (line: number): VNode => (
              <g key={line}>
                <path class="rung" d={`M${PLOT.left} ${y(line)}H${PLOT.right + 6}`} />
                <text x={PLOT.left - 6} y={y(line) + 4}>
                  {line}
                </text>
              </g>
            ),
          )}
          <polyline points={rungs.map((each: number, i: number): string => `${x(i)},${y(each)}`).join(' ')} />
          {games.map(
            (game: MatchedGame, i: number): VNode => (
              <Dot key={game.id} x={x(i)} y={y(game.rung)} result={game.result} />
            ),
          )}
          <path class="next" d={`M${x(games.length)} ${y(rung) - 6}l6 6-6 6-6-6z`} />
        </svg>
      )}
      {games.length > 0 && (
        <p class="faint legend" aria-hidden="true">
          {t`● won  ○ lost  □ draw or help  ◆ next`}
        </p>
      )}
      <p class="faint">{t`Win without help to move up; lose to move down. Only even games with komi 7.5 count.`}</p>
    </div>
  );
}
