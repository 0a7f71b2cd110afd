import { CylinderGeometry, FrontSide, Group, IcosahedronGeometry, Mesh, SphereGeometry, TorusKnotGeometry } from 'three'
import { paint, solid } from './building.js'

/** Three things on plinths, with enough detail to show how glass bends a view. */
export function sculptures(spacing: number): Group {
  const pieces = [
    new Mesh(new IcosahedronGeometry(0.3), paint(0x1f8a80, 0.3)),
    new Mesh(new TorusKnotGeometry(0.22, 0.075, 140, 20), paint(0xe0a84a, 0.2, 1)),
    new Mesh(new SphereGeometry(0.28, 48, 24), paint(0xc2402e, 0.15)),
  ]
  pieces[0].material.shadowSide = FrontSide
  const stone = paint(0xcfc8bc)
  return new Group().add(
    ...pieces.flatMap((piece, i) => [
      solid(piece, [(i - 1) * spacing, 1.25, 0]),
      solid(new Mesh(new CylinderGeometry(0.2, 0.24, 0.95), stone), [(i - 1) * spacing, 0.475, 0]),
    ]),
  )
}
