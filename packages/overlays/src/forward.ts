const forwarded = new WeakSet<object>()

function methodOf<Host>(name: string, overlayOf: (host: Host) => object): PropertyDescriptor {
  return {
    writable: true,
    value(this: Host, ...parameters: unknown[]): unknown {
      const overlay = overlayOf(this)
      return Reflect.apply(Reflect.get(overlay, name) as () => unknown, overlay, parameters)
    },
  }
}

function propertyOf<Host>(name: string, overlayOf: (host: Host) => object): PropertyDescriptor {
  return {
    get(this: Host): unknown {
      return Reflect.get(overlayOf(this), name)
    },
    set(this: Host, given: unknown) {
      Object.assign(overlayOf(this), { [name]: given })
    },
  }
}

/**
 * Gives a host's class the options and methods of its overlay, once. Where the class has a member of the same name,
 * its own stays.
 */
export function forwardMembers<Host>(
  prototype: Host & object,
  sample: object,
  overlayOf: (host: Host) => object,
): void {
  if (forwarded.has(prototype)) return
  forwarded.add(prototype)
  for (let source = sample; source !== Object.prototype; source = Reflect.getPrototypeOf(source)!) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(source))) {
      if (name in prototype || name.startsWith('_')) continue
      const member = typeof value === 'function' ? methodOf(name, overlayOf) : propertyOf(name, overlayOf)
      Object.defineProperty(prototype, name, { configurable: true, ...member })
    }
  }
}
