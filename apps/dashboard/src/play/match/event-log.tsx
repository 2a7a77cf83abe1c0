import type { EventFields } from 'rollbook/client';
import { takenBackIn } from 'rollbook/engine';
import { Log } from '@rollbook/react/screen/log';

/** Events that the log leaves out, since the line about whose turn it is shows them. */
const CLOCK_EVENTS = ['TurnBegan', 'WaitingChanged'];

export function EventLog({ events }: { events: readonly EventFields[] }) {
  const takenBack = takenBackIn(events);
  return (
    <Log>
      {events
        .filter(({ type }) => !CLOCK_EVENTS.includes(type))
        .map(({ version, text }) => (
          <li key={version} className="text-muted last:text-ink">
            {takenBack.has(version) ? <del>{text}</del> : text}
          </li>
        ))}
    </Log>
  );
}
