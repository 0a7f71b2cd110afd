declare module 'polylabel' {
  /** The point of a polygon that is furthest from its edges, and how far that is. */
  export default function polylabel(rings: number[][][], precision: number): number[] & { distance: number }
}
