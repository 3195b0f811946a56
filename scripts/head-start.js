const SIGNED_IN_APP = '/src/app/routes/signed-in-routes.tsx';

// Only a hint: a public page that is missed here downloads more than it needs, and still works.
const PUBLIC_PAGE = /login|register|password|verification|invite\/|fill\/|auth\/action/;

// The first use of a locale loads its data, which is better done while the scripts are on their way.
const WARM_UP = `(0).toLocaleString('en-US');
new Date().toLocaleDateString('en-US', { dateStyle: 'medium' });
`;

/**
 * The files of the signed-in app that the page does not load by itself.
 * @type {(bundle: import('vite').Rolldown.OutputBundle) => string[]}
 */
function filesOfApp(bundle) {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const app = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(SIGNED_IN_APP)));
  if (!app) throw new Error(`No chunk holds ${SIGNED_IN_APP}`);
  const shared = chunks.filter(
    ({ fileName, isEntry }) => !isEntry && app.imports.includes(fileName),
  );
  return [app, ...shared].map(({ fileName }) => `/${fileName}`);
}

/**
 * At any address but a public page's, starts to download the signed-in app beside the first script.
 * It is a file because the content security policy allows no inline script.
 * @type {() => import('vite').Plugin}
 */
export function headStart() {
  let script = '';
  return {
    name: 'head-start',
    // A build of another entry has no page to put it in.
    apply: ({ build }, { command }) => command === 'build' && !build?.rolldownOptions?.input,
    generateBundle(_, bundle) {
      const source = `if (!${PUBLIC_PAGE}.test(location.pathname))
  for (const href of ${JSON.stringify(filesOfApp(bundle))})
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', fetchPriority: 'low', href }),
    );
${WARM_UP}`;
      script = this.getFileName(this.emitFile({ type: 'asset', name: 'head-start.js', source }));
    },
    transformIndexHtml: {
      order: 'post',
      handler: () => [{ tag: 'script', attrs: { async: true, src: `/${script}` } }],
    },
  };
}
