import { Title } from '@rollbook/react/api/site';
import dynamic from 'next/dynamic';
import { Loading } from '@rollbook/react/ui/states';

// GraphiQL is large and needs a browser, so only this page loads it.
const Explorer = dynamic(async () => (await import('./explorer')).Explorer, { ssr: false, loading: () => <Loading /> });

export function ExplorerPage() {
  return (
    <div className="relative min-h-120 grow">
      <Title>API</Title>
      <h1 className="sr-only">API explorer</h1>
      <div className="absolute inset-0">
        <Explorer />
      </div>
    </div>
  );
}
