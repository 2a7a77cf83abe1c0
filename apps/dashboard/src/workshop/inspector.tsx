import { Database } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { classes } from '@rollbook/react/ui/classes';
import type { Inspected, PlaySnapshot } from '@rollbook/workshop/protocol';
import { CauseFacts } from '../replay/cause-facts';
import { ChangeList } from '../replay/change-list';
import { changesBetween } from '../replay/changes';
import { Chips } from './chips';
import { JsonTree } from './json-tree';
import { ViewerName } from './viewer-name';

const changesIn = ({ before, after }: Inspected) => (before === undefined ? [] : changesBetween(before, after));

/** The event on show, and what it did to the state and to each viewer's view. */
export function Inspector({ play, className }: { play: PlaySnapshot; className: string }) {
  const { version, cause, names } = play;
  const [choice, setChoice] = useState('state');
  const all = play.inspected.map((each) => ({ ...each, changes: changesIn(each) }));
  const shown = all.find(({ of }) => String(of) === choice) ?? all[0];
  if (!shown) return null;

  const choices = all.map(({ of, changes }) => ({
    value: String(of),
    content: (
      <>
        {of === 'state' ? (
          <>
            <Database size={14} /> State
          </>
        ) : (
          <ViewerName viewer={of} names={names} />
        )}
        {changes.length > 0 && (
          <span
            title="How many things the event changed in it"
            className="rounded-full bg-brass px-1.5 font-mono text-print"
          >
            {changes.length}
          </span>
        )}
      </>
    ),
  }));
  const rolls = cause?.rolls.map(([sides, face]) => ({ sides, face })) ?? [];
  return (
    <section aria-label="Inspector" className={classes('flex min-w-0 flex-col bg-surface', className)}>
      <div className="grid grid-cols-1 gap-2 border-b-4 border-double p-3">
        <h2 className="font-display text-lg">{`Event ${version}`}</h2>
        <Chips label="Inspect" choices={choices} value={String(shown.of)} onChange={setChoice} />
      </div>
      <div
        role="group"
        aria-label="Details"
        tabIndex={0}
        className="min-h-0 divide-y overflow-y-auto -outline-offset-2"
      >
        <div className="grid grid-cols-1 gap-2 p-3">
          <p className="font-display leading-snug wrap-anywhere">{shown.text}</p>
          {cause && shown.of === 'state' && (
            <CauseFacts cause={{ ...cause, rolls }} nameOf={(seat) => names[seat] ?? ''} />
          )}
        </div>
        <Part title="What it changed">
          {shown.changes.length > 0 ? (
            <ChangeList changes={shown.changes} />
          ) : (
            <p className="text-xs text-muted">Nothing.</p>
          )}
        </Part>
        <Part title={shown.of === 'state' ? 'The state' : 'The view'}>
          <JsonTree value={shown.after} before={shown.before ?? shown.after} />
        </Part>
        <Part title={shown.of === 'state' ? 'The event, as stored' : 'The event, as this viewer gets it'}>
          <JsonTree value={shown.event} before={shown.event} />
        </Part>
      </div>
    </section>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div role="group" aria-label={title} className="grid grid-cols-1 gap-1.5 p-3">
      <h3 className="caption">{title}</h3>
      {children}
    </div>
  );
}
