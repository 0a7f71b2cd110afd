/** A longer copy of a typed array. An unbroken pane's are tiny, so the first step is a long one. */
export function grown<Column extends Int32Array | Float64Array>(
  column: Column,
  size = column.length * (column.length <= 128 ? 32 : 2),
): Column {
  const copy = new (column.constructor as new (size: number) => Column)(size)
  copy.set(column)
  return copy
}
