import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** Lets the files of a folder import only these packages, and nothing by a relative path into another package. */
const importsOnly = (folder, allowed) => ({
  files: [`${folder}/src/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(?!\\.|(${allowed.join('|')})$)`, message: `${folder} may import only ${allowed.join(', ')}.` },
          { regex: '^\\.\\..*/src/', message: 'Import another package by its name.' },
        ],
      },
    ],
  },
})

const glass = ['three', 'three/addons/.*', '#fracture']
const engineDependent = 'sin cos tan asin acos atan atan2 exp log log2 log10 pow hypot cbrt random'.split(' ')

export default defineConfig(
  { ignores: ['dist', 'demo/dist', 'test/output'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,cjs}'],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { 'no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { files: ['vite.config.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['{packages/*,demo}/src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      // Live options are declared by merging their interface into the class.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  importsOnly('packages/fracture', ['delaunator', 'vlq']),
  importsOnly('packages/glass', [...glass, 'polylabel']),
  importsOnly('packages/overlays', [...glass, '#glass']),
  importsOnly('packages/postprocessing', ['three', '#overlays(/public)?', 'postprocessing']),
  importsOnly('packages/passes', [...glass, '#glass', '#overlays(/public)?']),
  importsOnly('packages/webgpu', ['three(/webgpu|/tsl)?', '#fracture', '#(glass|overlays)(/public)?']),
  importsOnly('packages/audio', [...glass, '#glass', '#overlays']),
  importsOnly('packages/rapier', [...glass, '#glass', '@dimforge/rapier3d-compat']),
  importsOnly('packages/react', [
    ...glass,
    'three-shatter',
    'three-shatter/postprocessing',
    '#glass',
    'react',
    '@react-three/.*',
  ]),
  importsOnly('demo', [
    '@dimforge/rapier3d-compat',
    'three(/.*)?',
    'three-shatter(/.*)?',
    'postprocessing',
    '#(fracture|glass)',
    'lil-gui',
    'idb-keyval',
    'd3-contour',
  ]),
  {
    files: ['packages/fracture/src/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'performance'],
      'no-restricted-properties': [
        'error',
        ...engineDependent.map((property) => ({ object: 'Math', property, message: 'It differs between engines.' })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator="**"]', message: 'It differs between engines.' }],
    },
  },
)
