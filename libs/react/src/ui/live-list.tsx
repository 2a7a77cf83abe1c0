import { RefreshCw } from 'lucide-react';
import { createContext, use, useState, type ComponentProps, type ReactNode } from 'react';
import { classes } from './classes';
import { catchUpLabel, held, type HeldRow } from './held-rows';
import { Fetched } from './states';
import { useAimed } from './use-aimed';

interface Rows<Row> {
  rows: readonly Row[];
  /** What a row is about, never its place in the list. */
  keyOf: (row: Row) => string | number;
}

/**
 * Holds rows still while the user aims at them: one that has gone keeps its place, and new ones wait behind a button.
 * A list that the user has asked for, such as another page, is shown at once.
 */
export function HoldStill<Row>({
  rows,
  keyOf,
  children,
}: Rows<Row> & { children: (shown: readonly HeldRow<Row>[]) => ReactNode }) {
  const [element, setElement] = useState<Element | null>(null);
  const aimed = useAimed(element);
  const fetched = use(Fetched);
  const latest = rows.map((row) => ({ key: keyOf(row), row, gone: false }));
  const [last, setLast] = useState({ rows, aimed, fetched, shown: latest });

  if (last.rows !== rows || last.aimed !== aimed || last.fetched !== fetched) {
    const holding = aimed && fetched && last.fetched && last.shown.length > 0;
    setLast({ rows, aimed, fetched, shown: holding ? held(last.shown, latest) : latest });
  }
  const label = catchUpLabel(last.shown, latest);
  return (
    <div ref={setElement} className="relative min-w-0">
      <div className="sticky top-5 z-10 flex h-0 items-center justify-center">
        {label && (
          <button
            type="button"
            className="flex h-7 items-center gap-1.5 rounded-full bg-ink px-3 text-xs font-medium text-paper shadow-lg"
            onClick={() => setLast({ ...last, shown: latest })}
          >
            <RefreshCw size={14} />
            {label}
          </button>
        )}
      </div>
      {children(last.shown)}
    </div>
  );
}

/** Lies over the nearest positioned ancestor, so that nothing moves. */
export function GoneMark() {
  return (
    <span className="absolute inset-0 grid place-items-center rounded-[inherit] bg-surface/70">
      <span className="rounded-sm border bg-sunken px-2 py-0.5 text-xs font-medium">Gone</span>
    </span>
  );
}

const Gone = createContext(false);

interface LiveListProps<Row> extends Rows<Row> {
  label: string;
  className?: string;
  /** What is shown when there is no row. */
  empty?: ReactNode;
  /** Draws a row, as a `LiveItem`. */
  children: (row: Row) => ReactNode;
}

/** A list that changes by itself, and holds still while the user aims at it. A `Table` does so too. */
export function LiveList<Row>({ label, className, empty, children, ...rows }: LiveListProps<Row>) {
  return (
    <HoldStill {...rows}>
      {(shown) =>
        shown.length === 0 ? (
          empty
        ) : (
          <ul aria-label={label} className={className}>
            {shown.map(({ key, row, gone }) => (
              <Gone key={key} value={gone}>
                {children(row)}
              </Gone>
            ))}
          </ul>
        )
      }
    </HoldStill>
  );
}

export function LiveItem({ className, children, ...item }: ComponentProps<'li'>) {
  const gone = use(Gone);
  return (
    <li inert={gone} className={classes('relative', className)} {...item}>
      {children}
      {gone && <GoneMark />}
    </li>
  );
}
