/** Either WebAssembly module: named calls that take and give JSON. See src/wasm/binding.h. */
export interface Module {
  call(name: string, json: string): string;
}

export function callModule<Answer>(module: Module, name: string, args: object): Answer {
  const answer: { value: Answer; fault?: string } = JSON.parse(module.call(name, JSON.stringify(args)));
  if (answer.fault !== undefined) throw new Error(`${name}: ${answer.fault}`);
  return answer.value;
}
