/** The folders of packages/glass that work with no renderer. */
const RENDERLESS = '^packages/glass/src/(world|network|panes|fit|hollow|debris|level|records|shading|shapes)/'

module.exports = {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-renderer',
      severity: 'error',
      from: { path: RENDERLESS },
      to: { path: '^packages/glass/src/(gpu|webgl)/' },
    },
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
    includeOnly: '^(packages|demo)/.*src/',
  },
}
