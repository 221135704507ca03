import './rank-card.css';
import { plural, select, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { RatingStep } from '../../platform/engine/rank-calls';
import { listOf, sentences } from '../../platform/messages/formats';
import { botName } from '../go-words/players';
import { ownRankLabel, rankName, rankRangeName } from '../go-words/ranks';
import { type KeptResult, latestGames, rating } from './history';

const SHOWN_GAMES = 30;
/** The first few games are not stretched over the whole width, nor a small change over the whole height. */
const FEWEST_COLUMNS = 10;
const FEWEST_RANKS = 4;
const PLOT = { left: 82, right: 292, top: 10, bottom: 70 };

type Played = RatingStep & KeptResult;

function gameLabel({ bot, result }: Played): string {
  const opponent = botName(bot);
  return select(result, {
    won: `won against ${opponent}`,
    drawn: `drew with ${opponent}`,
    other: `lost to ${opponent}`,
  });
}

/** No circles: a filled one is a loss in Japan, and elsewhere is taken for a win. */
const DOT_SHAPES = { won: 'm0-4.5 4 7h-8z', lost: 'm0 4.5 4-7h-8z', drawn: 'm-2.5-2.5h5v5h-5z' };

function Dot({ x, y, result }: { x: number; y: number; result: Played['result'] }): VNode {
  const kind = result === 'won' || result === 'drawn' ? result : 'lost';
  return <path class={kind} d={`M${x} ${y}${DOT_SHAPES[kind]}`} />;
}

/** The rank after each game, between lines at its highest and lowest. */
function RankPlot({ games }: { games: Played[] }): VNode {
  const heights = games.map((game: Played): number => game.height);
  const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
  const scale = (PLOT.bottom - PLOT.top) / Math.max(highest - lowest, FEWEST_RANKS);
  const x = (game: number): number =>
    PLOT.left + 8 + ((PLOT.right - PLOT.left - 8) * game) / Math.max(games.length - 1, FEWEST_COLUMNS);
  const y = (height: number): number =>
    (PLOT.top + PLOT.bottom) / 2 - (height - (lowest + highest) / 2) * scale;
  // Two lines less than a rank apart would have labels that overlap.
  const lines = (highest - lowest < 1 ? [highest] : [lowest, highest]).flatMap(
    (height: number): Played | [] => games[heights.indexOf(height)] ?? [],
  );
  return (
    <>
      <svg
        viewBox="0 0 300 80"
        role="img"
        aria-label={t`Your latest games, oldest first: ${{ games: listOf(games.map(gameLabel)) }}.`}
      >
        {lines.map(
          ({ id, height, rank }: Played): VNode => (
            <g key={id}>
              <path class="rank" d={`M${PLOT.left} ${y(height)}H${PLOT.right + 6}`} />
              <text x={PLOT.left - 6} y={y(height) + 4}>
                {rankName(rank)}
              </text>
            </g>
          ),
        )}
        <polyline points={heights.map((each: number, i: number): string => `${x(i)},${y(each)}`).join(' ')} />
        {games.map(
          (game: Played, i: number): VNode => (
            <Dot key={game.id} x={x(i)} y={y(game.height)} result={game.result} />
          ),
        )}
      </svg>
      <p class="faint legend" aria-hidden="true">{t`▲ won  ▼ lost  □ draw`}</p>
    </>
  );
}

/** The player's rank, how sure it is, and how it came about. */
export function RankCard(): VNode {
  const { low, high, isProvisional, steps } = rating.value;
  const all = latestGames();
  const shown = steps.slice(-SHOWN_GAMES).flatMap((step: RatingStep): Played | [] => {
    const game = all[step.game];
    return game ? { ...game, ...step } : [];
  });
  return (
    <div class="card rank-card">
      <p>
        <strong>{steps.length > 0 ? ownRankLabel(rating.value) : t`You have no rank yet`}</strong>
      </p>
      <p>
        {steps.length === 0
          ? t`A few games without help will find it. Ranks rise from 30 kyu to 1 kyu, and then from 1 dan.`
          : sentences(
              !isProvisional &&
                high.grade !== 'belowKyu' &&
                low.grade !== 'aboveDan' &&
                t`Likely range: ${{ range: rankRangeName({ low, high }) }}.`,
              plural(steps.length, { one: 'From # game without help.', other: 'From # games without help.' }),
            )}
      </p>
      {shown.length > 1 && <RankPlot games={shown} />}
      <p class="faint">{t`It is measured against programs, so a club or a server may rank you differently.`}</p>
    </div>
  );
}
