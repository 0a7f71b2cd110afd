import RAPIER from '@dimforge/rapier3d-compat'
import { Mesh, MeshStandardMaterial, type Object3D, SphereGeometry, Vector3 } from 'three'
import { GlassMaterial, GlassWindow, GlassWorld, makeBreakable, withoutGlass } from 'three-shatter'
import { RapierGlass } from 'three-shatter/rapier'
import type { Example } from '../Example.js'

export const options = {
  ball: { speed: 12 },
  physics: {},
}

const FRAME = { arch: 'round', width: 1.02, height: 2.34, frameWidth: 0.05, depth: 0.08 } as const
const KINDS = ['annealed', 'laminated', 'tempered'] as const
const GRAVITY = 9.81
const RADIUS = 0.07
/** In metres. A ball that was aimed at anything further would be lobbed. */
const FURTHEST = 5
const MOST_BALLS = 12

/** Makes all but the glass solid. */
function addLevel(world: RAPIER.World, level: Object3D) {
  for (const mesh of withoutGlass(level).children as Mesh[]) {
    const { index, attributes } = mesh.geometry.clone().applyMatrix4(mesh.matrixWorld)
    const indices = index ? Uint32Array.from(index.array) : new Uint32Array(attributes.position.count).map((_, i) => i)
    world.createCollider(RAPIER.ColliderDesc.trimesh(Float32Array.from(attributes.position.array), indices))
  }
}

export const addGlass: Example<typeof options> = async (scene, camera, options) => {
  await RAPIER.init()
  const world = new RAPIER.World({ x: 0, y: -GRAVITY, z: 0 })
  const physics = new RapierGlass({ world, ...options.physics })
  makeBreakable(scene)
  addLevel(world, scene)

  const material = new GlassMaterial({ collapse: true })
  const windows = [1.2, -0.15, -1.5].map((z, i) => {
    const window = new GlassWindow({ ...FRAME, glass: KINDS[i], material })
    window.position.set(-2.6, 1.93, z)
    return window.rotateY(Math.PI / 2)
  })
  scene.add(...windows)
  physics.add(scene)

  const ball = new Mesh(new SphereGeometry(RADIUS), new MeshStandardMaterial({ color: 0xf0c020, roughness: 0.4 }))
  const balls: { mesh: Mesh; body: RAPIER.RigidBody }[] = []
  const remove = (count: number) => {
    for (const { mesh, body } of balls.splice(0, count)) {
      scene.remove(mesh)
      world.removeRigidBody(body)
    }
  }
  const throwAt = (target: Vector3) => {
    const { x, y, z } = camera.position
    const seconds = target.distanceTo(camera.position) / options.ball.speed
    const velocity = target.clone().sub(camera.position).divideScalar(seconds)
    // High enough to have fallen back to the target as it gets there.
    velocity.y += (GRAVITY * seconds) / 2
    const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y, z).setCcdEnabled(true))
    body.setLinvel(velocity, true)
    world.createCollider(RAPIER.ColliderDesc.ball(RADIUS).setMass(0.6).setRestitution(0.4), body)
    const mesh = Object.assign(ball.clone(), { castShadow: true, raycast() {} })
    scene.add(mesh)
    balls.push({ mesh, body })
    remove(Math.max(balls.length - MOST_BALLS, 0))
  }

  return {
    tuned: { physics },
    mend() {
      remove(balls.length)
      GlassWorld.of(scene).reset()
    },
    start: () => throwAt(windows[0].position),
    click: (raycaster) =>
      throwAt(
        raycaster.ray.at(Math.min(raycaster.intersectObject(scene)[0]?.distance ?? FURTHEST, FURTHEST), new Vector3()),
      ),
    update(seconds) {
      for (let steps = Math.ceil(seconds * 60), i = 0; i < steps; i++) {
        world.timestep = seconds / steps
        world.step()
        physics.update()
      }
      for (const { mesh, body } of balls) mesh.position.copy(body.translation())
    },
  }
}
