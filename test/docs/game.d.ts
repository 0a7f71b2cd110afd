// What the manual's snippets take a game to have already.
declare const renderer: import('three').WebGLRenderer
declare const scene: import('three').Scene
declare const camera: import('three').PerspectiveCamera
declare const raycaster: import('three').Raycaster
declare const mesh: import('three').Mesh
declare const model: import('three').Object3D
declare const texture: import('three').Texture
declare const point: import('three').Vector3
declare const pointer: PointerEvent
declare const socket: WebSocket
declare const composer: import('postprocessing').EffectComposer
declare const world: import('@dimforge/rapier3d-compat').World
declare const material: import('three-shatter').GlassMaterial
declare const pane: import('three-shatter').GlassPane
declare const shatter: import('three-shatter/postprocessing').ShatterEffect
declare const wave: import('three-shatter/postprocessing').GlassShockwaveEffect
declare function loadNextLevel(): void
