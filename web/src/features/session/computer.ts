import { pause } from '../../platform/browser/pause';
import type { Game, GameEvent } from '../../platform/engine/game-calls';
import { gameThinker, type NetworkNeed } from '../../platform/engine/thinker';
import { chooseMove, judge, needsNetwork, situationOf } from '../../platform/engine/thinking-calls';

/** An instant reply would land before the eye has left the player's own stone. */
const SHORTEST_REPLY_MS = 300;

/** The bot's move or the judge's verdict, when the game is waiting for one. */
export async function computersEvent(
  game: Game,
  judgeNetwork: NetworkNeed,
  signal: AbortSignal,
): Promise<GameEvent | undefined> {
  const { awaited, position } = game;
  if (awaited.what === 'verdict') {
    return {
      type: 'verdict',
      verdict: await judge(gameThinker, { position }, { network: judgeNetwork, signal }),
    };
  }
  if (awaited.what !== 'botsMove') return undefined;
  const { bot } = awaited;
  const shortest = pause(SHORTEST_REPLY_MS);
  const network = (await needsNetwork(gameThinker, { bot }, { network: 'none', signal }))
    ? 'required'
    : 'none';
  const move = await chooseMove(gameThinker, { ...situationOf(game), bot }, { network, signal });
  await shortest;
  return { type: 'move', ...move };
}
