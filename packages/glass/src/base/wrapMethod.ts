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
  let isOn = true
  // Each assignment makes a new function, so a game that wraps the value it read does not call itself.
  const assign = (method: Method | null) => {
    const inner = (...parameters: unknown[]) =>
      (method ?? (Object.getPrototypeOf(target) as Target)[name]).apply(target, parameters)
    own = method
    wrapped = (...parameters: Parameters<Target[Name]>) =>
      isOn ? around(inner as Target[Name], ...parameters) : inner(...parameters)
  }
  assign(Object.hasOwn(target, name) ? target[name] : null)
  Object.defineProperty(target, name, { configurable: true, enumerable: false, get: () => wrapped, set: assign })
  return () => {
    isOn = false
    Reflect.deleteProperty(target, name)
    if (own) Object.assign(target, { [name]: own })
  }
}

/**
 * Replaces a renderer's method with one that is built on it, as other add-ons do. Returns a function that puts it back.
 * If an add-on has built on ours since, its method stays, and ours only passes calls on.
 */
export function replaceMethod<Name extends string, Target extends Record<Name, Method>>(
  target: Target,
  name: Name,
  build: (inner: Target[Name]) => Target[Name],
): () => void {
  const wasOwn = Object.hasOwn(target, name)
  const original = target[name]
  const inner = original.bind(target) as Target[Name]
  let current = build(inner)
  const ours = ((...parameters: unknown[]) => current(...parameters)) as Target[Name]
  target[name] = ours
  return () => {
    current = inner
    if (target[name] !== ours) return
    if (wasOwn) target[name] = original
    else Reflect.deleteProperty(target, name)
  }
}
