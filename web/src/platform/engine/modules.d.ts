// What Emscripten makes of src/wasm.

declare module '@wasm/game.js' {
  export default function create(): Promise<import('./binding').Module>;
}

declare module '@wasm/solving.js' {
  export default function create(): Promise<import('./binding').Module>;
}

declare module '@wasm/thinking.js' {
  export interface ThinkingModule {
    call(name: string, json: string): string;
    /** Takes the file unpacked. Returns an empty string if it is sound. */
    loadNetwork(file: ArrayBuffer): string;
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
