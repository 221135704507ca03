import type { GenericSchema } from 'valibot';
import { type Contract, readAnswer } from './binding';
import { type AskOptions, pool } from './pool';

/** A call that a worker answers. It rejects if `options.signal` aborts, or with a ThinkingFailure. */
export interface ThinkingCall<Args, Reply> {
  (args: Args, options: AskOptions): Promise<Reply>;
  contract: Contract<Reply>;
}

/** Declares a call that a file in src/wasm/thinking exposes. */
export function thinkingCall<Args extends object, Reply>(
  name: string,
  reply: GenericSchema<unknown, Reply>,
): ThinkingCall<Args, Reply> {
  const contract = { module: 'thinking', name, reply } as const;
  const call = async (args: Args, options: AskOptions): Promise<Reply> =>
    readAnswer(contract, await pool.ask(contract, args, options));
  return Object.assign(call, { contract });
}
