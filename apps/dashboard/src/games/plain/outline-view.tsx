import type { Outline, OutlineItem, Seat } from 'rollbook/engine';
import { Hand, isPlayingCard } from '@rollbook/react/board/cards';
import { SeatCard, SeatMark } from '@rollbook/react/board/seat-mark';
import { Badge } from '@rollbook/react/ui/badge';
import { classes } from '@rollbook/react/ui/classes';

interface OutlineProps<Kind = Outline['kind']> {
  outline: Extract<Outline, { kind: Kind }>;
  viewer: Seat | null;
}

export function OutlineView({ outline, viewer }: OutlineProps) {
  switch (outline.kind) {
    case 'value':
      return <Item {...outline.item} />;
    case 'list':
      return <List items={outline.items} />;
    case 'grid':
      return <Cells rows={outline.rows} />;
    case 'parts':
      return <Parts outline={outline} viewer={viewer} />;
  }
}

function Item({ text, seat }: OutlineItem) {
  if (text === '' || text === 'none') return <span className="font-normal text-muted">{text || '–'}</span>;
  return (
    <span className="inline-flex items-center gap-1.5">
      {seat !== null && <SeatMark seat={seat} />}
      <bdi className="wrap-anywhere">{text}</bdi>
    </span>
  );
}

function List({ items }: { items: readonly OutlineItem[] }) {
  const texts = items.map(({ text }) => text);
  if (texts.every(isPlayingCard))
    return <Hand label="Cards" cards={texts} className="justify-start [--card-width:3rem]" />;
  return (
    <ul className="flex flex-wrap gap-1">
      {items.map((item, index) => (
        <li
          key={index}
          className="flex min-h-7 min-w-7 items-center justify-center rounded-md border bg-sunken px-1.5 text-sm"
        >
          <Item {...item} />
        </li>
      ))}
    </ul>
  );
}

function Cells({ rows }: { rows: readonly (readonly OutlineItem[])[] }) {
  return (
    <div role="group" aria-label="Grid" tabIndex={0} className="relative overflow-x-auto">
      <table className="text-center text-sm">
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map(({ text, seat }, column) => (
                <td key={column} className="h-9 min-w-9 border border-edge/50 px-1.5">
                  {seat !== null && <SeatMark seat={seat} />}
                  <bdi className={classes(seat !== null && 'sr-only')}>{text}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Parts({ outline: { parts }, viewer }: OutlineProps<'parts'>) {
  if (parts.every(({ label }) => label.seat !== null)) {
    return (
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,14rem),1fr))] gap-2">
        {parts.map(({ label: { text, seat }, outline }, index) => (
          <SeatCard
            key={index}
            seat={seat ?? index}
            name={text}
            toAct={false}
            aside={seat === viewer && <Badge>You</Badge>}
          >
            <OutlineView outline={outline} viewer={viewer} />
          </SeatCard>
        ))}
      </ul>
    );
  }
  return (
    <dl className="flex flex-wrap gap-x-6 gap-y-3">
      {parts.map(({ label, outline }, index) => (
        <div
          key={index}
          className={classes(
            'grid min-w-0 grid-cols-1 content-start gap-1',
            outline.kind === 'parts' && 'order-1 w-full',
          )}
        >
          <dt className={outline.kind === 'parts' ? 'border-b font-display text-base font-normal' : 'caption'}>
            <bdi>{label.text}</bdi>
          </dt>
          <dd className="font-semibold tabular-nums">
            <OutlineView outline={outline} viewer={viewer} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
