// vlq ships these types, but its `exports` hide them.
declare module 'vlq' {
  export function encode(values: number[]): string
  export function decode(text: string): number[]
}
