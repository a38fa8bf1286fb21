import { selection } from 'd3-selection';

// The build gives d3-zoom this in place of d3-transition and d3-interpolate, which serve only its animated zooms.

export function interrupt(): void {}

export const interpolateZoom = undefined;

Object.assign(selection.prototype as object, {
  interrupt(this: unknown): unknown {
    return this;
  },
});
