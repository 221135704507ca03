/** The smallest module that names a SIMD type: it declares one function type, from nothing to a v128. */
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

/** Asks for the newest things that the page relies on, which came with Chrome 110, Firefox 115 and Safari 16.4. */
export function isBrowserSupported(): boolean {
  return (
    typeof WebAssembly === 'object' &&
    WebAssembly.validate(SIMD_PROBE) &&
    'DecompressionStream' in globalThis &&
    'toReversed' in Array.prototype
  );
}
