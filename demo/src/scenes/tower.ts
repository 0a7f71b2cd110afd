import { BoxGeometry, InstancedMesh, Matrix4, PlaneGeometry, Vector3 } from 'three'
import { blast, GlassMaterial, makeBreakable } from 'three-shatter'
import { box, ground, paint } from '../props/building.js'
import { hitControls, materialControls } from '../props/controls.js'
import { place } from '../props/places.js'
import type { CreateDemo } from '../shell/Demo.js'
import type { HitKind } from 'three-shatter/fracture'

const [FLOORS, PER_SIDE, PITCH] = [25, 10, 1.6]

export const tower: CreateDemo = async ({ watch }) => {
  const scene = await place('dawn', 2.2)
  const material = new GlassMaterial({ color: 0x9cc4d8, metalness: 0.3 })
  const windows = new InstancedMesh(new PlaneGeometry(1.5, 1.5), material, 4 * PER_SIDE * FLOORS)
  const side = PER_SIDE * PITCH
  for (let i = 0; i < windows.count; i++) {
    const position = new Vector3(
      ((i % PER_SIDE) - (PER_SIDE - 1) / 2) * PITCH,
      (Math.floor(i / PER_SIDE / 4) + 0.55) * PITCH,
      side / 2,
    )
    windows.setMatrixAt(
      i,
      new Matrix4()
        .makeRotationY((Math.floor(i / PER_SIDE) * Math.PI) / 2)
        .multiply(new Matrix4().setPosition(position)),
    )
  }
  const steel = paint(0x30343a, 0.4, 0.7)
  const slabs = new InstancedMesh(new BoxGeometry(side + 0.16, 0.1, side + 0.16), steel, FLOORS + 1)
  for (let i = 0; i <= FLOORS; i++) slabs.setMatrixAt(i, new Matrix4().setPosition(0, (i + 0.05) * PITCH, 0))
  const mullions = new InstancedMesh(
    new BoxGeometry(0.1, FLOORS * PITCH, 0.16).translate(0, (FLOORS * PITCH) / 2, side / 2),
    steel,
    4 * PER_SIDE,
  )
  for (let i = 0; i < mullions.count; i++) {
    mullions.setMatrixAt(
      i,
      new Matrix4()
        .makeRotationY((Math.floor(i / PER_SIDE) * Math.PI) / 2)
        .multiply(new Matrix4().setPosition((i % PER_SIDE) * PITCH - side / 2, 0, 0)),
    )
  }
  scene.add(
    windows,
    slabs,
    mullions,
    ground(400),
    box([side - 3, FLOORS * PITCH, side - 3], [0, (FLOORS * PITCH) / 2, 0], paint(0x0c0d10)),
  )

  const hit = { kind: 'blast' as HitKind, strength: 1 }
  watch(material)
  return {
    hint: '1,000 windows in one draw, each breakable alone. Click to set off a blast; scroll or pinch to see them all.',
    scene,
    view: [
      [11, 2.2, 19],
      [2.5, 6, 8],
    ],
    controls: [hitControls(hit), ...materialControls(material)],
    start() {
      for (const pane of makeBreakable(windows)) pane.reset()
      blast(new Vector3(3, 5.5, 7), 3.6, windows)
    },
    click(_, raycaster) {
      const [met] = raycaster.intersectObject(windows)
      if (met && hit.kind === 'blast') blast(met.point.add(raycaster.ray.direction), 3.6, windows, hit)
      else material.hit(met, hit)
    },
  }
}
