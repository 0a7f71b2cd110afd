import { Mesh, SphereGeometry, type Ray } from 'three'
import { blast, GlassMaterial, GlassWindow, makeBreakable, shoot } from 'three-shatter'
import { blowOptions, type GlassKind, type HitKind } from 'three-shatter/fracture'
import { GlassShockwaveEffect } from 'three-shatter/postprocessing'
import { box, ground, masonry, paint, wall } from '../props/building.js'
import { car } from '../props/car.js'
import { materialControls } from '../props/controls.js'
import { place, sun } from '../props/places.js'
import type { CreateDemo } from '../shell/Demo.js'

const KINDS: GlassKind[] = ['annealed', 'laminated', 'tempered']

export const range: CreateDemo = async ({ camera, watch }) => {
  const [RAPIER, { RapierGlass, rapierOptions }] = await Promise.all([
    import('@dimforge/rapier3d-compat'),
    import('three-shatter/rapier'),
  ])
  await RAPIER.init()
  const scene = await place('city')
  const material = new GlassMaterial({ collapse: true })
  const steel = paint(0x22262a, 0.4, 0.6)
  const targets = KINDS.map((glass, i) =>
    new GlassWindow({ glass, width: 1.2, height: 1.5, frameWidth: 0.05, depth: 0.06, material, frameMaterial: steel })
      .translateX(1.5 * i - 3)
      .translateY(1.35),
  )
  for (const { position } of targets)
    for (const side of [-0.625, 0.625]) scene.add(box([0.05, 0.6, 0.06], [position.x + side, 0.3, 0], steel))
  const { body, windscreen } = car(material)
  scene.add(
    ...targets,
    body.translateX(2).rotateY(-0.35),
    ground(26),
    sun(4, 8, 6),
    wall(20, 3.4, [], masonry(205, 10, 27, 0.5)).translateZ(-3.2),
  )
  const panes = [...targets.map(({ pane }) => pane.pane), ...makeBreakable(windscreen, { glass: 'laminated' })]

  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 })
  world.createCollider(RAPIER.ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0))
  world.createCollider(RAPIER.ColliderDesc.cuboid(10, 1.7, 0.05).setTranslation(0, 1.7, -3.2))
  world.createCollider(
    RAPIER.ColliderDesc.cuboid(0.92, 0.44, 1.95).setTranslation(2, 0.44, 0).setRotation(body.quaternion),
  )
  const physics = new RapierGlass({ world })
  for (const pane of panes) physics.add(pane)

  const ball = new Mesh(new SphereGeometry(0.07), paint(0xf0c020, 0.4))
  const balls = Array.from({ length: 12 }, () => {
    const rigid = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(0, -50, 0).setCcdEnabled(true).setEnabled(false),
    )
    world.createCollider(RAPIER.ColliderDesc.ball(0.07).setMass(0.6).setRestitution(0.4), rigid)
    return { rigid, mesh: Object.assign(ball.clone(), { castShadow: true, raycast() {} }) }
  })
  scene.add(...balls.map(({ mesh }) => mesh))
  const throwBall = ({ origin, direction }: Ray) => {
    const { rigid } = balls[0]
    balls.push(balls.shift()!)
    rigid.setEnabled(true)
    rigid.setTranslation(origin, true)
    rigid.setLinvel(
      direction
        .clone()
        .multiplyScalar(15 * weapon.strength)
        .add({ x: 0, y: 1.4 / weapon.strength, z: 0 }),
      true,
    )
  }

  const wave = new GlassShockwaveEffect({ camera, displacement: 14, lifetime: 1 })
  const weapon = { weapon: 'bullet' as HitKind | 'ball', strength: 1 }
  const choices = { default: 'bullet', choices: ['bullet', 'stone', 'blunt', 'blast', 'ball'] }
  watch(material, wave)

  return {
    hint: 'Annealed, laminated and tempered glass, and a curved windscreen. Choose a weapon, and click to fire.',
    scene,
    view: [
      [1.1, 1.8, 6.3],
      [0.75, 1.1, 0],
    ],
    effects: [wave],
    controls: [
      { title: 'Weapon', target: weapon, options: { weapon: choices, strength: blowOptions.strength } },
      ...materialControls(material, false),
      { title: 'Physics', target: physics, options: rapierOptions },
    ],
    start() {
      for (const pane of panes) pane.reset()
      for (const pane of [panes[0], panes[1], panes[3]]) pane.hit(pane.toWorld(0.12, 0.05), { kind: 'blunt' })
    },
    click(_, raycaster) {
      const { weapon: kind, strength } = weapon
      if (kind === 'ball') return throwBall(raycaster.ray)
      if (kind !== 'blast') return void shoot(raycaster, scene, { kind, strength })
      const centre = raycaster.ray.at(
        (raycaster.intersectObject(scene)[0]?.distance ?? 6) - 0.5,
        camera.position.clone(),
      )
      blast(centre, 3, scene, { strength })
      wave.emit(centre)
    },
    update(seconds) {
      for (let steps = Math.ceil(seconds * 60), i = 0; i < steps; i++) {
        world.timestep = seconds / steps
        physics.update()
        world.step()
      }
      for (const { mesh, rigid } of balls) mesh.position.copy(rigid.translation())
    },
  }
}
