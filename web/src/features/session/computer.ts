import { pause } from '../../platform/browser/pause';
import type { Game, GameEvent } from '../../platform/engine/game-calls';
import { gameThinker, type NetworkNeed } from '../../platform/engine/thinker';
import { chooseMove, judge, needsNetwork, situationOf } from '../../platform/engine/thinking-calls';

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
    const verdict = await judge(gameThinker, { position }, { network: judgeNetwork, signal });
    return { event: { type: 'verdict', verdict } };
  }
  if (awaited.what !== 'botsMove') return undefined;
  const { bot, colour } = awaited;
  const shortest = pause(SHORTEST_REPLY_MS);
  const network = (await needsNetwork(gameThinker, { bot }, { network: 'none', signal }))
    ? 'required'
    : 'none';
  const clock = { timeRules: game.setup.clocks[colour], timeLeft: game.timeLeft[colour] };
  // Any call loads the network that it is told to, and this one takes no time itself.
  if (clock.timeRules && network === 'required')
    await needsNetwork(gameThinker, { bot }, { network, signal });
  const started = performance.now();
  const move = await chooseMove(gameThinker, { ...situationOf(game), ...clock, bot }, { network, signal });
  const seconds = (performance.now() - started) / 1000;
  await shortest;
  return { event: { type: 'move', ...move }, seconds };
}
