import { useEffect, useMemo } from 'react'
import { CrackNetwork, type CrackNetworkOptions } from 'three-shatter'

/** A network that lasts as long as the component. Different options give a new, unbroken one. */
export function useCrackNetwork(options: CrackNetworkOptions = {}): CrackNetwork {
  const network = useMemo(() => new CrackNetwork(options), [keyOf(options)])
  useEffect(() => () => network.dispose(), [network])
  return network
}

/** Equal for options of equal value, so that an object written inline does not count as a change. */
export const keyOf = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => (typeof part === 'number' ? String(part) : part))
