import type { GenericSchema } from 'valibot';
import { type Contract, readAnswer } from './binding';
import { pool } from './pool';

/** A call that a worker answers. It rejects if `signal` aborts, or with a ThinkingFailure. */
export interface SolvingCall<Args, Reply> {
  (args: Args, signal?: AbortSignal): Promise<Reply>;
  contract: Contract<Reply>;
}

/** Declares a call that a file in src/wasm/solving exposes. */
export function solvingCall<Args extends object, Reply>(
  name: string,
  reply: GenericSchema<unknown, Reply>,
): SolvingCall<Args, Reply> {
  const contract = { module: 'solving', name, reply } as const;
  const call = async (args: Args, signal?: AbortSignal): Promise<Reply> =>
    readAnswer(contract, await pool.ask(contract, args, { network: 'none', signal }));
  return Object.assign(call, { contract });
}
