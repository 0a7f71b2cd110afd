// `pnpm goldens` writes the images afresh, from WebGLRenderer. Look at each one that changes before committing it.
import { test } from 'vitest'
import { expectGoldensOn } from './matching.js'

test('every scene is drawn as its golden image', () => expectGoldensOn('webgl'))
