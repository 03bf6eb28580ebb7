// A picture of the board is a list of shapes in units of one cell, with the origin at the board's top left corner.
// Shapes are plain data, so the same picture can go to the screen or to a file.
import { type Board, colOf, rowOf } from "../../model/puzzle.ts";
import type { Palette } from "./palette.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** SVG path data. Strokes have round ends and joins. */
export interface PathShape {
  readonly kind: "path";
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  /** Scales the path, stroke included, and moves its origin to this point. */
  readonly at?: Point & { readonly scale: number };
}

/** Bold text, centred on its point. */
export interface TextShape extends Point {
  readonly kind: "text";
  readonly text: string;
  readonly size: number;
  readonly fill: string;
}

/** Whole cells in one colour. Its cost does not depend on how many are filled. */
export interface CellsShape {
  readonly kind: "cells";
  /** One entry a cell, from 0 (clear) to `full` (opaque). */
  readonly levels: ArrayLike<number>;
  readonly full: number;
  readonly fill: string;
}

export type Shape = PathShape | TextShape | CellsShape;

/** The rows from `top` up to but not including `bottom`, and likewise the columns. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface Scene {
  readonly board: Board;
  readonly palette: Palette;
  /** The side of a cell in CSS pixels, which decides how much detail fits. */
  readonly scale: number;
  /** The cells in view. A layer may leave out the rest. */
  readonly area: Area;
}

/** The size of a saved picture, and where the board's top left corner is in it, in pixels. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly origin: Point;
}

/** One thing drawn on the board. Later layers cover earlier ones. */
export type Layer = (scene: Scene) => Shape[];

export const centreOf = (board: Board, cell: number): Point => ({
  x: colOf(board, cell) + 0.5,
  y: rowOf(board, cell) + 0.5,
});

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export function roundedRectangle(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
}

export const circle = ({ x, y }: Point, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
