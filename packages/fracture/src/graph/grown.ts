/** A longer copy of a typed array. */
export function grown<Column extends Int32Array | Float64Array>(column: Column, size = column.length * 2): Column {
  const copy = new (column.constructor as new (size: number) => Column)(size)
  copy.set(column)
  return copy
}
