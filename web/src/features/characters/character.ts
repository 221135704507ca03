import { isRankedBot } from '../go-words/players';

/** The ranked bots share a face and a line with their neighbours: `kyu-25` stands for 25 to 30 kyu, and so on. */
export function characterOf(bot: string): string {
  if (!isRankedBot(bot)) return bot;
  const [grade, number] = bot.split('-');
  return grade === 'dan' ? 'dan' : `kyu-${Math.min(25, Number(number) - (Number(number) % 5))}`;
}
