import type { EventFields } from 'rollbook/client';
import { Panel } from '@rollbook/react/ui/panel';
import { Scroller } from '@rollbook/react/ui/scroller';

/** The turn status says these already. */
const CLOCKWORK = ['TurnBegan', 'WaitingChanged'];

export function EventLog({ events }: { events: readonly Pick<EventFields, 'version' | 'type' | 'text'>[] }) {
  return (
    <Panel flush title="Log">
      <Scroller label="What has happened">
        {events
          .filter(({ type }) => !CLOCKWORK.includes(type))
          .map(({ version, text }) => (
            <li key={version} className="text-muted last:text-ink">
              {text}
            </li>
          ))}
      </Scroller>
    </Panel>
  );
}
