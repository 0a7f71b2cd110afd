import { test } from 'vitest'
import { expectGoldensOn } from '../golden/matching.js'

test("on WebGPURenderer's WebGL fallback, every scene is drawn as its golden image", () => expectGoldensOn('fallback'))
