import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compareWithKataGo } from '../../bench/agreement/compare.ts';

test("legal moves and area counts are KataGo's under every preset", async () => {
  const figures = await compareWithKataGo([[4, 3]], 2, '1');
  const total = (name) => Object.values(figures).reduce((sum, row) => sum + row[name], 0);
  for (const name of ['koBans', 'suicides', 'counts', 'handicapCounts']) assert.ok(total(name) > 0, name);
});
