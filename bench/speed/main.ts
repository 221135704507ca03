import { parseArgs } from 'node:util';
import { compare } from './compare.ts';
import { measureLiveAnalysis } from './live.ts';
import { measureMemory } from './memory.ts';
import { measureRankedBots } from './ranks.ts';

const USAGE: string = `Usage: scripts/bench [--size 9,13,19] [--rounds 3] [--seconds 1]
         Speed, native and in Chromium, beside KataGo's CPU build on the same network.
       scripts/bench --memory
         Master's memory in Chromium through a whole game of 19x19, which takes some minutes.
       scripts/bench --ranks [--size 9,13,19]
         The time that ranked bots take over a move, in Chromium slowed four times.
       scripts/bench --live MINUTES
         The site's memory through live analysis of 19x19 with two workers.`;

function positive(name: string, text: string): number {
  const value = Number(text);
  if (!(value > 0 && Number.isFinite(value))) throw new Error(`--${name} must be a number above 0`);
  return value;
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      size: { type: 'string', default: '9,13,19' },
      rounds: { type: 'string', default: '3' },
      seconds: { type: 'string', default: '1' },
      memory: { type: 'boolean' },
      ranks: { type: 'boolean' },
      live: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (values.memory) return measureMemory();
  if (values.live) return measureLiveAnalysis(positive('live', values.live));
  const sizes = values.size.split(',').map((size: string): number => positive('size', size));
  if (values.ranks) return measureRankedBots(sizes);
  await compare({
    sizes,
    rounds: positive('rounds', values.rounds),
    seconds: positive('seconds', values.seconds),
  });
}

await main().catch((error: Error): void => {
  console.error(`scripts/bench: ${error.message}`);
  process.exitCode = 1;
});
