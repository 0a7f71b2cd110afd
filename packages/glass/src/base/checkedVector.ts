import { Vector3, type Vector3Like } from 'three'
import { checkFinite, checkObject } from '#fracture'

export function checkedVector(name: string, vector: Vector3Like): Vector3 {
  checkObject(name, 'a point with x, y and z', vector)
  const copy = new Vector3().copy(vector)
  checkFinite(name, copy.lengthSq())
  return copy
}
