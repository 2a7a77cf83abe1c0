import type { Game, SeatNames } from 'rollbook/engine';
import { JsonBlock } from '@rollbook/react/ui/code';
import { Tabs } from '@rollbook/react/ui/tabs';
import { formatTime } from '@rollbook/react/ui/time';
import { CauseFacts } from './cause-facts';
import { ChangeList } from './change-list';
import { changesBetween } from './changes';
import type { Moment } from './moment';

interface EventDetailsProps {
  /** Undefined if the game's rules are closed. */
  rules: Game | undefined;
  moment: Moment;
  nameOf: SeatNames;
  /** Keeps a screen reader from reading out each event while they play. */
  quiet: boolean;
}

export function EventDetails({ rules, moment, nameOf, quiet }: EventDetailsProps) {
  const { event, cause } = moment;
  const pane = 'h-36 overflow-y-auto px-4 py-2.5';
  return (
    <section aria-label="This event" className="shrink-0 border-b-4 border-double">
      <div
        className="grid h-48 grid-cols-1 content-start gap-2 overflow-y-auto px-4 pt-3"
        tabIndex={0}
        role="group"
        aria-label="What happened"
      >
        <p className="flex justify-between gap-3 caption">
          <span>{`Event ${event.version}`}</span>
          <time dateTime={event.at} className="font-normal tracking-normal normal-case">
            {formatTime(event.at)}
          </time>
        </p>
        <p aria-live={quiet ? 'off' : 'polite'} className="font-display leading-snug wrap-anywhere">
          {event.text}
        </p>
        {cause && <CauseFacts {...{ rules, cause, nameOf }} />}
      </div>
      <Tabs
        label="Details"
        tabs={[
          {
            id: 'changes',
            label: 'What it changed',
            content: (
              <div className={pane} tabIndex={0} role="group" aria-label="Changes">
                <Changes {...moment} />
              </div>
            ),
          },
          {
            id: 'json',
            label: 'JSON',
            content: (
              <div className="h-36 p-2 *:h-full">
                <JsonBlock label="The event as JSON" value={{ event: event.data, ...cause }} />
              </div>
            ),
          },
        ]}
      />
    </section>
  );
}

function Changes({ before, frame }: Moment) {
  const changes = before ? changesBetween(before.view, frame.view) : [];
  if (changes.length === 0) {
    return <p className="text-sm text-muted">{before ? 'Nothing in this view.' : 'The match begins here.'}</p>;
  }
  return <ChangeList changes={changes} />;
}
