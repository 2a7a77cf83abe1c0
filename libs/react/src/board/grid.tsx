import { useState, type CSSProperties, type ReactNode } from 'react';
import { range, type Seat } from 'rollbook/engine';
import { classes } from '../ui/classes';
import { stateOf, type Picking } from './picking';
import { placeProps, steer } from './place';
import { colourOf, SeatShape } from './seat-mark';

export interface GridCell<Place> {
  /** What is picked here. Cells that share a place are picked as one, such as a column. */
  readonly place: Place;
  /** What a screen reader says: where it is, and what is there. */
  readonly label: string;
  readonly content?: ReactNode;
  /** Tinted, as for the last move or a winning line. */
  readonly highlighted?: boolean;
  /** Small text in a corner, such as a coordinate. */
  readonly caption?: string;
}

interface GridProps<Place> extends Picking<Place> {
  label: string;
  rows: number;
  columns: number;
  /** Row 0 is at the top. */
  cell: (row: number, column: number) => GridCell<Place>;
  look?: 'tiles' | 'checkered' | 'holes';
  className?: string;
}

/** A board of square cells, as large as fits its container and the window. Text in a cell is scaled to fill it. */
export function Grid<Place extends string | number>(props: GridProps<Place>) {
  const { label, rows, columns, cell, look = 'tiles', className } = props;
  const [hovered, setHovered] = useState<Place | null>(null);
  const cells = range(rows).flatMap((row) =>
    range(columns).map((column) => ({ ...cell(row, column), dark: (row + column) % 2 === 1 })),
  );
  const firsts = new Map(cells.map(({ place }, index) => [place, index] as const).reverse());
  const size: CSSProperties & Record<'--rows' | '--columns', number> = { '--rows': rows, '--columns': columns };
  return (
    <div
      role="group"
      aria-label={label}
      data-look={look}
      className={classes('rb-board', className)}
      style={size}
      onKeyDown={steer}
      onPointerLeave={() => setHovered(null)}
    >
      {cells.map(({ place, label, content, highlighted, caption, dark }, index) => (
        <div
          key={index}
          className="rb-board-cell"
          data-place={place}
          data-dark={dark || undefined}
          data-highlighted={highlighted || undefined}
          data-hovered={place === hovered || undefined}
          onPointerEnter={() => setHovered(place)}
          {...placeProps(label, stateOf(props, place))}
          {...(props.onPick && firsts.get(place) !== index && { tabIndex: -1 })}
        >
          <span aria-hidden data-caption={caption} className="rb-board-content">
            {content}
          </span>
        </div>
      ))}
    </div>
  );
}

/** A round counter in a seat's colour, which fills its cell. It bears the seat's shape, for those who see no colour. */
export function Disc({ seat }: { seat: Seat }) {
  return (
    <svg aria-hidden viewBox="-50 -50 100 100" className="size-full">
      <circle r={41} fill={colourOf(seat)} strokeWidth={2} className="stroke-print/60" />
      <SeatShape seat={seat} fill="none" strokeWidth={4} opacity={0.35} />
    </svg>
  );
}
