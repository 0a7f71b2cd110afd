// eslint-disable-next-line @typescript-eslint/no-explicit-any -- only `any` admits every signature
type Method = (...parameters: any[]) => unknown

/**
 * Wraps a method of one of the game's objects. The wrapping outlasts whatever the game assigns to the method later,
 * and follows a prototype that is patched later. Returns a function that takes it off.
 */
export function wrapMethod<Name extends string, Target extends Record<Name, Method>>(
  target: Target,
  name: Name,
  around: (inner: Target[Name], ...parameters: Parameters<Target[Name]>) => ReturnType<Target[Name]>,
): () => void {
  let own: Method | null = null
  let wrapped: Method
  // Each assignment makes a new function, so a game that wraps the value it read does not call itself.
  const assign = (method: Method | null) => {
    const inner = (...parameters: unknown[]) =>
      (method ?? (Object.getPrototypeOf(target) as Target)[name]).apply(target, parameters)
    own = method
    wrapped = (...parameters: Parameters<Target[Name]>) => around(inner as Target[Name], ...parameters)
  }
  assign(Object.hasOwn(target, name) ? target[name] : null)
  Object.defineProperty(target, name, { configurable: true, enumerable: false, get: () => wrapped, set: assign })
  return () => {
    Reflect.deleteProperty(target, name)
    if (own) Object.assign(target, { [name]: own })
  }
}
