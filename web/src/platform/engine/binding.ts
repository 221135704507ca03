// What the WebAssembly modules have in common: named calls that take and give JSON.
// The other half is src/wasm/binding.cpp.

import * as v from 'valibot';

export interface Module {
  call(name: string, json: string): string;
}

/** What every call declares. Each reply is checked against its schema, so a page and a module that disagree fail at once. */
export interface Contract<Reply = unknown> {
  module: 'game' | 'sgf' | 'solving' | 'thinking';
  name: string;
  reply: v.GenericSchema<unknown, Reply>;
}

/** A call that answers at once. */
export interface Call<Args, Reply> {
  (args: Args): Reply;
  contract: Contract<Reply>;
}

const Failure = v.object({ code: v.picklist(['noSuchCall', 'badArgument']), field: v.optional(v.string()) });
const Answer = v.union([v.object({ failure: Failure }), v.object({ value: v.unknown() })]);

/** A module has refused a call. Faults that a player can cause come back as replies, never as this. */
export class EngineFailure extends Error {
  readonly code: v.InferOutput<typeof Failure>['code'];
  readonly field: string | undefined;

  constructor(call: string, { code, field }: v.InferOutput<typeof Failure>) {
    super([call, code, field].join(' ').trim());
    this.code = code;
    this.field = field;
  }
}

export function readAnswer<Reply>({ name, reply }: Contract<Reply>, json: string): Reply {
  const answer = v.parse(Answer, JSON.parse(json));
  if ('failure' in answer) throw new EngineFailure(name, answer.failure);
  return v.parse(reply, answer.value);
}

/** `loaded` gives the module, which must be there by the time of the first call. */
export function directCall<Args, Reply>(contract: Contract<Reply>, loaded: () => Module): Call<Args, Reply> {
  const call = (args: Args): Reply =>
    readAnswer(contract, loaded().call(contract.name, JSON.stringify(args)));
  return Object.assign(call, { contract });
}

/** For checking stored data: false when the engine refuses the arguments of the call that `attempt` makes. */
export function isAccepted(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch (error: unknown) {
    if (error instanceof EngineFailure && error.code === 'badArgument') return false;
    throw error;
  }
}
