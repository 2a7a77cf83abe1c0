'use client';

import { Page } from '@rollbook/react/ui/page';
import { ErrorNote } from '@rollbook/react/ui/states';

export default function Failure({ error, reset }: { error: Error; reset: () => void }) {
  return (
    <Page title="This page failed" lead="Nothing that the server has stored is lost.">
      <ErrorNote error={error} retry={reset} />
    </Page>
  );
}
