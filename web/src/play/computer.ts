import { botToMove, type Game, type GameEvent } from '../engine/game';
import { pause } from '../shell/pause';
import { chooseMove, judge, needsNetwork, turnOf } from '../thinking/calls';
import { gameThinker, type NetworkNeed } from '../thinking/thinker';

/** An instant reply would land before the eye has left the player's own stone. */
const SHORTEST_REPLY_MS = 300;

/** The bot's move or the judge's verdict, when the game is waiting for one. */
export async function computersEvent(
  game: Game,
  judgeNetwork: NetworkNeed,
  signal: AbortSignal,
): Promise<GameEvent | undefined> {
  if (game.phase === 'judging') {
    const verdict = await judge(gameThinker, { position: game.position }, { network: judgeNetwork, signal });
    return { type: 'verdict', verdict };
  }
  const bot = botToMove(game);
  if (!bot) return undefined;
  const shortest = pause(SHORTEST_REPLY_MS);
  const network = (await needsNetwork(gameThinker, { bot }, { network: 'none', signal }))
    ? 'required'
    : 'none';
  const move = await chooseMove(gameThinker, { ...turnOf(game), bot }, { network, signal });
  await shortest;
  return { type: 'move', ...move };
}
