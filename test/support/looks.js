// The materials that models really give their glass.
import * as THREE from 'three'

/** Red on the left and blue on the right, and more opaque towards the top. */
export function twoTone() {
  const data = Uint8Array.of(255, 30, 30, 90, 30, 30, 255, 90, 255, 30, 30, 255, 30, 30, 255, 255)
  return Object.assign(new THREE.DataTexture(data, 2, 2), { colorSpace: THREE.SRGBColorSpace, needsUpdate: true })
}

export const MODEL_LOOKS = {
  transmission: () => new THREE.MeshPhysicalMaterial({ transmission: 1, roughness: 0, color: 0xaaffcc }),
  opacity: () => new THREE.MeshStandardMaterial({ transparent: true, opacity: 0.2, roughness: 0.1 }),
  'alpha in a map': () => new THREE.MeshStandardMaterial({ map: twoTone(), transparent: true, depthWrite: false }),
  unlit: () => new THREE.MeshBasicMaterial({ map: twoTone() }),
  emissive: () => new THREE.MeshStandardMaterial({ color: 0, emissive: 0xffffff, emissiveMap: twoTone() }),
  metal: () => new THREE.MeshStandardMaterial({ metalness: 1, roughness: 0.3 }),
  Lambert: () => new THREE.MeshLambertMaterial({ color: 'teal', transparent: true, opacity: 0.5 }),
  Phong: () => new THREE.MeshPhongMaterial({ color: 'teal', side: THREE.DoubleSide }),
  toon: () => new THREE.MeshToonMaterial({ color: 'orange' }),
  matcap: () => new THREE.MeshMatcapMaterial({ color: 'orange' }),
}
