import type { ReactNode } from 'react';
import { Panel } from '../ui/panel';
import { Scroller } from '../ui/scroller';

/** The panel of what has happened, for a screen that omits the host's 'log' to tell it better. Each child is an `li`. */
export function Log({ children }: { children: ReactNode }) {
  return (
    <Panel flush title="Log">
      <Scroller label="What has happened">{children}</Scroller>
    </Panel>
  );
}
