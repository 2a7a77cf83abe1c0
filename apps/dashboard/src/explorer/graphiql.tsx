// tools/graphiql.js bundles this file, with a React of its own. The dashboard imports only its types.
import 'graphiql/style.css';
import './explorer.css';
import { GraphiQL, HISTORY_PLUGIN, type GraphiQLProps } from 'graphiql';
import { createRoot } from 'react-dom/client';

const PLUGINS = [HISTORY_PLUGIN];
const WORKERS: Partial<Record<string, string>> = { json: 'json-worker.js', graphql: 'graphql-worker.js' };

globalThis.MonacoEnvironment = {
  getWorker: (_, language) =>
    new Worker(new URL(WORKERS[language] ?? 'editor-worker.js', import.meta.url), { type: 'module' }),
};

export function mount(element: Element) {
  const root = createRoot(element);
  return {
    render: (props: GraphiQLProps) => root.render(<GraphiQL {...props} plugins={PLUGINS} />),
    unmount: () => root.unmount(),
  };
}
