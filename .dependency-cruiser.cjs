const COMPOSITION_ROOTS = '^(src/app|server/cli)/';
const PURE_LIBRARIES =
  'node_modules/(zod|jstat|lossless-json|papaparse|fastest-levenshtein|temporal-polyfill|temporal-spec)/';

// Each may import those before it, and never one after.
const GROUPS = ['account', 'practice', 'record', 'care', 'chart', 'operator'];
const inGroups = (groups) => `^(core|server/modules)/(${groups.join('|')})/`;

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    { name: 'no-cycles', from: {}, to: { circular: true } },
    {
      name: 'no-cycles-between-folders',
      scope: 'folder',
      from: { path: '^(core|server/modules)/' },
      to: { circular: true },
    },
    ...GROUPS.slice(0, -1).map((group, index) => ({
      name: `${group}-knows-no-later-group`,
      from: { path: inGroups([group]) },
      to: { path: inGroups(GROUPS.slice(index + 1)) },
    })),
    {
      name: 'the-base-of-core-knows-no-group',
      from: { path: '^core/', pathNot: inGroups(GROUPS) },
      to: { path: inGroups(GROUPS) },
    },
    // Only Vite, whose build would fail, can follow `?url` through a package's exports.
    { name: 'resolvable', from: {}, to: { couldNotResolve: true, pathNot: '[?]url$' } },
    { name: 'core-is-pure', from: { path: '^core/' }, to: { pathNot: ['^core/', PURE_LIBRARIES] } },
    {
      name: 'adapters-know-only-core',
      from: { path: '^adapters/' },
      to: { path: '^(src|server)/' },
    },
    { name: 'web-never-imports-server', from: { path: '^src/' }, to: { path: '^server/' } },
    { name: 'server-never-imports-web', from: { path: '^server/' }, to: { path: '^src/' } },
    {
      name: 'only-roots-name-adapters',
      from: { path: '^(src|server)/', pathNot: COMPOSITION_ROOTS },
      to: { path: '^adapters/' },
    },
    {
      name: 'nothing-imports-a-root',
      from: { pathNot: COMPOSITION_ROOTS },
      to: { path: COMPOSITION_ROOTS },
    },
    {
      name: 'slices-stand-alone',
      from: { path: '^src/features/([^/]+/[^/]+)/' },
      to: { path: '^src/features/', pathNot: '^src/features/$1/' },
    },
    {
      name: 'components-know-no-slice',
      from: { path: '^src/components/' },
      to: { path: '^src/features/' },
    },
    {
      name: 'hooks-know-no-screen',
      from: { path: '^src/hooks/' },
      to: { path: '^src/(features|components)/' },
    },
    {
      name: 'the-gate-knows-no-handler',
      from: { path: '^server/(http|services|db|config)/' },
      to: { path: '^server/modules/' },
    },
    { name: 'source-knows-no-test', from: {}, to: { path: '^tests/' } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      mainFields: ['module', 'main', 'types'],
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
