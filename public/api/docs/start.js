// A file of its own, because the content security policy allows no inline script.

/** Attributes that Swagger UI's markup lacks for assistive technology, by selector. */
const MISSING = {
  '.information-container': { role: 'region', 'aria-label': 'Introduction' },
  '.scheme-container': { role: 'region', 'aria-label': 'Authorization' },
  '.opblock-tag, .modal-ux-header h3': { 'aria-level': '2' },
  '.opblock h4, .modal-ux h4': { 'aria-level': '3' },
  '.opblock h5': { 'aria-level': '4' },
  '.responses-table': { role: 'table' },
  '.close-modal': { 'aria-label': 'Close' },
  '.json-schema-2020-12-accordion:not(:has(.json-schema-2020-12__title, .json-schema-2020-12-keyword__name))':
    { 'aria-label': 'Schema' },
  'pre.microlight': { tabindex: '0' },
};

const root = document.getElementById('reference');
new MutationObserver(() => {
  for (const [selector, attributes] of Object.entries(MISSING))
    for (const element of root.querySelectorAll(selector))
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}).observe(root, { childList: true, subtree: true });

const components = ({ React }) => ({
  components: {
    // There is one server, and so nothing to choose.
    ServersContainer: () => null,
    // The original puts a link inside the button that opens the operation.
    OperationSummaryPath: ({ operationProps }) =>
      React.createElement(
        'span',
        { className: 'opblock-summary-path' },
        operationProps.get('path'),
      ),
  },
});

window.SwaggerUIBundle({
  domNode: root,
  url: '/api/openapi.json',
  plugins: [components],
  // By default it would send the document's address to an outside validator.
  validatorUrl: null,
  deepLinking: true,
  docExpansion: 'none',
  defaultModelsExpandDepth: -1,
  syntaxHighlight: false,
});
