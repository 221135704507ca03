import { pause } from '../../platform/browser/pause';
import type { Game, GameEvent } from '../../platform/engine/game-calls';
import type { AskOptions, NetworkNeed } from '../../platform/engine/pool';
import { botNeeds, chooseMove, judge, situationOf } from '../../platform/engine/thinking-calls';

/** An instant reply would land before the eye has left the player's own stone. */
const SHORTEST_REPLY_MS = 300;

export interface Reply {
  event: GameEvent;
  /** What a bot's move took to find. Starting its worker, and any download, are not counted. */
  seconds?: number;
}

/** The bot's move or the judge's verdict, when the game is waiting for one. */
export async function computersReply(
  game: Game,
  judgeNetwork: NetworkNeed,
  signal: AbortSignal,
): Promise<Reply | undefined> {
  const { awaited, position } = game;
  if (awaited.what === 'verdict') {
    const verdict = await judge({ position }, { network: judgeNetwork, signal });
    return { event: { type: 'verdict', verdict } };
  }
  if (awaited.what !== 'botsMove') return undefined;
  const { bot, colour } = awaited;
  const shortest = pause(SHORTEST_REPLY_MS);
  const needs = await botNeeds({ bot }, { network: 'none', signal });
  const options: AskOptions = {
    network: needs.network ? 'required' : 'none',
    workers: needs.wholeDevice ? 'all' : undefined,
    signal,
  };
  const clock = { timeRules: game.setup.clocks[colour], timeLeft: game.timeLeft[colour] };
  // Any call loads the network that it is told to, and this one takes no time itself.
  if (clock.timeRules && needs.network) await botNeeds({ bot }, options);
  const started = performance.now();
  const move = await chooseMove({ ...situationOf(game), ...clock, bot }, options);
  const seconds = (performance.now() - started) / 1000;
  await shortest;
  return { event: { type: 'move', ...move }, seconds };
}
