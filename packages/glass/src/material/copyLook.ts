import { type Material, MeshPhysicalMaterial } from 'three'
import { clamp } from '#fracture'

/** The properties of a source material that are identity or blending, and so no part of its look. */
const KEPT_FROM_GLASS =
  /^(uuid|type|version|defines|_listeners|is[A-Z].*|side|transparent|opacity|premultipliedAlpha|forceSinglePass|precision)$/
/** Glass with more body than this hides what is drawn behind it later. */
const SOLID = 0.9

/** Gives our own glass the tint, maps and finish of another material. Returns the `body` that matches its opacity. */
export function copyLook(source: Material, glass: MeshPhysicalMaterial): number {
  const copied = source.clone() as unknown as Record<string, unknown>
  const shared = Object.keys(new MeshPhysicalMaterial()).filter((key) => key in source && !KEPT_FROM_GLASS.test(key))
  Object.assign(glass, Object.fromEntries(shared.map((key) => [key, copied[key]])))
  // What the source left see-through is clear here, and what it covered is the glass's body.
  const body = source.transparent ? clamp(source.opacity, 0, 1) : 1
  glass.depthWrite = source.depthWrite && body > SOLID
  return body
}
