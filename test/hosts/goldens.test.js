import { test } from 'vitest'
import { expectGoldensOn } from '../golden/matching.js'

test.for(['webgpu', 'fallback'])('on %s, every scene is drawn as its golden image', expectGoldensOn)
