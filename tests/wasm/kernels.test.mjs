// The WebAssembly SIMD kernels against the plain twin, within the tolerances of tests/net/kernels_test.cpp.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { BUILD } from '../support/programs.ts';
import { loadModule } from '../support/wasm-module.ts';

const { Twins } = await loadModule('tests/wasm/kernels_module');

function assertAgree({ kernels, tuned, plain }, tolerances, where) {
  assert.equal(kernels, 'WASM');
  for (const [output, tolerance] of Object.entries(tolerances)) {
    assert.equal(tuned[output].length, plain[output].length);
    assert.ok(plain[output].some((value) => value !== 0));
    const gap = Math.max(...tuned[output].map((value, i) => Math.abs(value - plain[output][i])));
    assert.ok(gap <= tolerance, `${where}: ${output} differs by ${gap}`);
  }
}

test('they agree on every way that tiles meet the edge', () => {
  const twins = Twins.tinyRandom();
  for (const width of [2, 3, 4, 5, 6, 7, 9, 14, 25]) {
    for (const height of [2, 3, 8, 9, 11, 25]) {
      assertAgree(twins.run(width, height, (width * height) >> 1), { raw: 2e-3 }, `${width}x${height}`);
    }
  }
});

test('the largest sums that the scaling allows do not overflow', () => {
  const twins = Twins.equalWeights();
  for (const side of [8, 9]) assertAgree(twins.run(side, side, 0), { raw: 1e-4 }, `${side}x${side}`);
});

test('rounding costs little on the shipped network', () => {
  const twins = new Twins(gunzipSync(readFileSync(join(BUILD, 'site/network/b6c96.net'))));
  const tolerances = { policy: 0.002, ownership: 0.01, win: 0.002, points: 0.05 };
  for (const side of [9, 13, 19]) {
    for (const moves of [0, side, (side * side) >> 1]) {
      assertAgree(twins.run(side, side, moves), tolerances, `${side}x${side} after ${moves} moves`);
    }
  }
});
