// Hollow glass as artists make it. Each stands on y = 0.
import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

const smooth = (points, count = 40) => new THREE.SplineCurve(points).getPoints(count)
const pairs = (numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : new THREE.Vector2(x / 1000, numbers[i + 1] / 1000)))
/** From pairs of radius and height, in millimetres. */
export const turned = (numbers, sides = 32) => new THREE.LatheGeometry(pairs(numbers), sides)
const shoulder = smooth(pairs([38, 170, 34, 195, 18, 220, 14, 240]), 10).flatMap(({ x, y }) => [1000 * x, 1000 * y])
const BOTTLE = [0, 0, 35, 0, 38, 4, ...shoulder, 14, 290, 16, 292, 16, 300]
const JAR = [0, 0, 42, 0, 45, 5, 45, 100, 38, 112, 38, 125, 35, 125, 35, 111, 42, 99, 42, 8, 0, 8]

export const VESSELS = {
  bottle: () => turned(BOTTLE),
  'six-sided bottle': () => turned([0, 0, 38, 0, 38, 180, 14, 225, 14, 300, 0, 300], 6).toNonIndexed(),
  jar: () => turned(JAR),
  goblet: () => turned([0, 0, 35, 0, 35, 3, 4, 9, 4, 85, 25, 100, 40, 130, 34, 190, 32, 190, 38, 130, 23, 103, 0, 92]),
  mug: () =>
    mergeGeometries([
      turned(JAR),
      new THREE.TorusGeometry(0.03, 0.006, 8, 16, Math.PI).rotateZ(-Math.PI / 2).translate(0.044, 0.06, 0),
    ]),
  bulb: () => turned([13, 0, 13, 20, 15, 32, 26, 52, 30, 70, 26, 86, 15, 96, 0, 100]),
  ball: () => new THREE.SphereGeometry(0.08, 32, 20).translate(0, 0.08, 0),
  tube: () => new THREE.CylinderGeometry(0.03, 0.03, 0.4, 20, 1, true).translate(0, 0.2, 0),
  tank: () => new THREE.CylinderGeometry(0.8, 0.8, 2.4, 32).translate(0, 1.2, 0),
}
