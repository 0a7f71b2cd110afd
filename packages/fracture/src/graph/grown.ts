/** A longer copy of a typed array. An unbroken pane's are tiny, so the first step is long enough for most hits. */
export function grown<Column extends Int32Array | Float64Array>(
  column: Column,
  size = column.length * (column.length <= 128 ? 64 : 3),
): Column {
  const copy = new (column.constructor as new (size: number) => Column)(size)
  copy.set(column)
  return copy
}
