declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex its mate in a matching of the greatest weight, or -1. Vertices after the last edge's are left out. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    maxCardinality: boolean,
  ): number[];
}
