// The calls of src/wasm/sgf/edit_calls.cpp, which change the record that is open for study.

import * as v from 'valibot';
import type { Call } from './binding';
import type { NodeId } from './explorer-calls';
import type { LineMark, PointMark } from './mark-values';
import type { GameInfo } from './sgf-calls';
import { sgfCall } from './sgf-module';
import { type Colour, type Point, Refusal, type Size, whole } from './values';

/** The node to show next, or why nothing was changed. */
const Edited = v.union([
  v.object({ node: whole(0) }),
  v.object({ refusal: v.union([Refusal, v.literal('recordFull')]) }),
]);
export type Edited = v.InferOutput<typeof Edited>;

type Edit<Args = unknown> = Call<{ node: NodeId } & Args, Edited>;

/** The sides play in turn. Moves that the record has are followed. */
export const playAtNode: Edit<{ points: readonly Point[] }> = sgfCall('playAtNode', Edited);

/** Null empties the point. It is refused as `suicide` if any chain would be left with no liberty. */
export const setStone: Edit<{ point: Point; colour: Colour | null }> = sgfCall('setStone', Edited);
export const setToMove: Edit<{ colour: Colour }> = sgfCall('setToMove', Edited);

/** A label with no text gets the next free letter. */
export const togglePointMark: Edit<PointMark> = sgfCall('togglePointMark', Edited);
export const toggleLineMark: Edit<LineMark> = sgfCall('toggleLineMark', Edited);

export type Shading = 'selected' | 'dimmed' | 'blackTerritory' | 'whiteTerritory';
export const toggleShading: Edit<{ point: Point; shading: Shading }> = sgfCall('toggleShading', Edited);

export const setComment: Edit<{ comment: string }> = sgfCall('setComment', Edited);

/** A game that was played here keeps its date, result, rules and komi. */
export interface Details extends GameInfo {
  blackRank: string;
  whiteRank: string;
  title: string;
  gameComment: string;
  rules: string;
  komi: number;
}
export const setDetails: Edit<Details> = sgfCall('setDetails', Edited);

export const clearBoard: Edit<Size> = sgfCall('clearBoard', Edited);
export const removeVariation: Edit = sgfCall('removeVariation', Edited);
export const promoteVariation: Edit = sgfCall('promoteVariation', Edited);

/** Each gives the node at which the player then was, or null when there is no such edit. */
export const undoEdit: Call<object, NodeId | null> = sgfCall('undoEdit', v.nullable(whole(0)));
export const redoEdit: Call<object, NodeId | null> = sgfCall('redoEdit', v.nullable(whole(0)));

const EditHistory = v.object({ canUndo: v.boolean(), canRedo: v.boolean() });
export type EditHistory = v.InferOutput<typeof EditHistory>;
export const editHistory: Call<object, EditHistory> = sgfCall('editHistory', EditHistory);
