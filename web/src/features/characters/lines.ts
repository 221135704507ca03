import { t } from '@lingui/core/macro';
import { characterOf } from './character';

/** What a bot says of itself. Each line is true of how it plays: see docs/opponents.md. */
export function lineOf(bot: string): string {
  const lines = new Map([
    ['novice', t`I have only just learned the rules. Shall we find out together?`],
    ['easy', t`Wherever you play, I follow. I often forget to look after my own stones.`],
    ['medium', t`I start in the corners, and I notice every stone that is about to be caught.`],
    ['hard', t`Before each move I race through a heap of imaginary games.`],
    ['expert', t`I studied hard, and I like to try a new opening.`],
    ['master', t`I take my time. Take yours.`],
    ['capture-1', t`I like to sit beside your stones. Was one of mine in danger?`],
    ['capture-2', t`I usually see a capture coming. Usually.`],
    ['capture-3', t`Leave a stone with one liberty, and I will see it.`],
    ['capture-4', t`Why threaten one stone when I could threaten two?`],
    ['capture-5', t`I look three moves ahead. Run if you like.`],
    ['level-3', t`I was only switched on today. I will play next to you.`],
    ['level-4', t`Now and then I look up and see the rest of the board.`],
    ['level-5', t`I have learned to chase stones. Keep yours light on their feet.`],
    ['level-6', t`Two stones ahead already! I hope I can keep them.`],
    ['level-7', t`So much room! I lose track of the far side.`],
    ['level-8', t`Three stones are a fine start. Come and catch me.`],
    ['level-9', t`All four corners are mine. I may not be watching all four.`],
    ['level-10', t`I guard the last level, and I brought five stones.`],
    ['rung-1', t`Every ladder starts somewhere. This one starts with me.`],
    ['rung-2', t`I keep close to your last stone. It feels safer there.`],
    ['rung-3', t`I have just found out that the board has other parts.`],
    ['rung-4', t`I know some good moves. I do not always spot them.`],
    ['rung-5', t`I play by feel, mostly near your last stone.`],
    ['rung-6', t`I notice about half of what matters. Guess which half.`],
    ['rung-7', t`My shapes are tidy, though my attention wanders.`],
    ['rung-8', t`Not much gets past me, but I never plan ahead.`],
    ['rung-9', t`I go with my first thought, and it is usually good.`],
    ['rung-10', t`I have begun to think before I move.`],
    ['rung-11', t`I check my first thought, and my second.`],
    ['rung-12', t`I have already looked at the move that you are planning.`],
    ['rung-13', t`This is the top of the ladder. Enjoy the view.`],
    ['kyu-25', t`Wherever you play must be important. I will play there too.`],
    ['kyu-20', t`I try to save every stone, even the ones I should let go.`],
    ['kyu-15', t`I finish one corner before I look at the next.`],
    ['kyu-10', t`I know my shapes. Big points far away sometimes slip past me.`],
    ['kyu-5', t`I usually find a good move, though I answer you more than I should.`],
    ['kyu-0', t`I see most of the board, most of the time.`],
    ['dan', t`I play by instinct, and my instinct is good.`],
  ]);
  return lines.get(characterOf(bot)) ?? '';
}
