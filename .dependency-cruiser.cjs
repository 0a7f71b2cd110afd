/** The folders of packages/glass, from the bottom up. Each imports only from those before it. */
const FOLDERS = [
  'base',
  'scene',
  'shapes',
  'network',
  'records',
  'shading',
  'stained',
  'fit',
  'frames',
  'level',
  'finding',
  'debris',
  'panes',
  'gpu',
  'world',
  'render',
  'webgl',
  'material',
  'objects',
]

const oneWay = FOLDERS.slice(0, -1).map((folder, i) => ({
  name: `${folder}-imports-downwards`,
  severity: 'error',
  from: { path: `^packages/glass/src/${folder}/` },
  to: { path: `^packages/glass/src/(${FOLDERS.slice(i + 1).join('|')})/` },
}))

module.exports = {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'unlisted-folder',
      severity: 'error',
      from: {},
      to: { path: `^packages/glass/src/(?!(${FOLDERS.join('|')})/).+/` },
    },
    ...oneWay,
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
    includeOnly: '^(packages|demo)/.*src/',
  },
}
