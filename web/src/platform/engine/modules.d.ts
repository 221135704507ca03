// What Emscripten makes of src/wasm.

declare module '@wasm/game.js' {
  export default function create(): Promise<import('./binding').Module>;
}

declare module '@wasm/solving.js' {
  export default function create(): Promise<import('./binding').Module>;
}

declare module '@wasm/thinking.js' {
  export interface Loan {
    ticket: number;
    inputs: Float32Array;
  }
  /** See src/wasm/thinking/long_calls.cpp. */
  export interface LongCall {
    advance(): string;
    lend(): Loan | null;
    takeBack(ticket: number, outputs: Float32Array): void;
    delete(): void;
  }
  export interface ThinkingModule {
    call(name: string, json: string): string;
    /** Takes the file unpacked. Returns an empty string if it is sound. */
    loadNetwork(name: string, file: ArrayBuffer): string;
    runNetwork(name: string, inputs: Float32Array): Float32Array;
    isLongCall(name: string): boolean;
    LongCall: new (name: string, json: string) => LongCall;
  }
  export default function create(): Promise<ThinkingModule>;
}

declare module '@wasm/sgf.js' {
  export interface SgfModule {
    call(name: string, json: string): string;
    /** See src/sgf/reader.h. */
    declaredEncoding(bytes: ArrayBuffer): string;
    isReadableUndecoded(bytes: ArrayBuffer): boolean;
  }
  export default function create(): Promise<SgfModule>;
}
