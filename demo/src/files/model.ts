import {
  Box3,
  CircleGeometry,
  Color,
  DirectionalLight,
  LoadingManager,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  Scene,
  Vector3,
} from 'three'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import type { Choices } from '../examples/level.js'
import { Preview } from '../preview/Preview.js'
import { LEVEL } from '../scenes.js'
import type { Staging } from '../Staging.js'

/** A model whose diagonal is outside these many metres is in other units, and is scaled by tens until it is within them. */
const SMALLEST = 0.2
const LARGEST = 20

/** A .glb starts with its mark, its version and its length. */
function isCutShort(bytes: ArrayBuffer): boolean {
  const isBinary = bytes.byteLength >= 12 && new TextDecoder().decode(bytes.slice(0, 4)) === 'glTF'
  return isBinary && new DataView(bytes).getUint32(8, true) > bytes.byteLength
}

/** @param others The buffers and textures of a .gltf, if they came with it. */
async function read(file: File, others: readonly File[]): Promise<Object3D> {
  const urls = new Map(others.map((other) => [other.name, URL.createObjectURL(other)]))
  const missing = new Set<string>()
  const manager = new LoadingManager().setURLModifier((url) => {
    if (/^(data|blob):/.test(url)) return url
    const name = decodeURIComponent(url.split('/').at(-1)!)
    if (!urls.has(name)) missing.add(name)
    // Nothing is fetched from the network.
    return urls.get(name) ?? 'data:,'
  })
  let hasBadImage = false
  manager.onError = () => (hasBadImage = true)
  const bytes = await file.arrayBuffer()
  if (isCutShort(bytes)) throw new Error('it is damaged: the file is cut short.')
  const draco = new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG)
  const loader = new GLTFLoader(manager).setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder)
  const model = await loader.parseAsync(bytes, '').catch((error: Error) => error)
  draco.dispose()
  for (const url of urls.values()) URL.revokeObjectURL(url)
  if (missing.size > 0) throw new Error(`it needs ${[...missing].join(', ')}. Choose or drop all its files together.`)
  if (hasBadImage) throw new Error('it is damaged: one of its textures cannot be read.')
  if (!(model instanceof Error)) return model.scene
  throw new Error(
    /KTX2/.test(model.message) ? 'this page cannot read its KTX2 textures.' : 'it is damaged, or is not glTF 2.',
  )
}

export async function openModel(
  files: readonly File[],
  choices: Choices,
  bar: Scene,
  onChoice: () => void,
): Promise<Staging> {
  const model = await read(files[0], files)
  const measure = () => new Box3().setFromObject(model, true)
  const given = measure().getSize(new Vector3()).length()
  if (!(given > 0 && given < Infinity)) throw new Error('it has no meshes.')
  let size = given
  while (size > LARGEST) size /= 10
  while (size < SMALLEST) size *= 10
  model.scale.multiplyScalar(size / given)
  const { min, max } = measure()
  model.position.sub(min.clone().lerp(max, 0.5).setY(min.y))

  const ground = new Mesh(
    new CircleGeometry(30 * size, 64).rotateX(-Math.PI / 2),
    new MeshStandardMaterial({ color: 0x565c63 }),
  )
  const sun = new DirectionalLight(0xfff0dc, 2)
  sun.position.set(-1, 2, 1.5)
  const scene = Object.assign(new Scene(), {
    background: new Color(0x9db4c8),
    environment: bar.environment,
    environmentIntensity: 2,
  })
  const middle = new Vector3(0, (max.y - min.y) / 2, 0)
  const view = [new Vector3(0.5, 0.25, 0.95).multiplyScalar(size).add(middle).toArray(), middle.toArray()] as const
  return {
    example: 'level',
    entry: { ...LEVEL, view },
    scene: scene.add(ground.translateY(-size / 1000), sun),
    addGlass(scene, _camera, options) {
      options.choices = choices
      return new Preview(scene, model, choices, options.hit, onChoice)
    },
    notice:
      size === given
        ? undefined
        : `Its size suggests other units than metres, so it is scaled by ${Number((size / given).toPrecision(1))}. Do the same in your game.`,
    room: null,
    isLit: true,
  }
}
