import { ChevronLeft, ChevronRight } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { Button } from './button';
import { classes } from './classes';
import { repeats } from './click-guard';
import type { HeldRow } from './held-rows';
import { GoneMark, HoldStill } from './live-list';
import { Empty, Outdated } from './states';
import type { Paging } from '../navigation/url-state';

export interface Column<Row> {
  readonly header: string;
  readonly cell: (row: Row) => ReactNode;
  readonly numeric?: boolean;
  /** Left out at phone width. */
  readonly minor?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  keyOf: (row: Row) => string | number;
  /** What is said when there is no row. */
  empty: string;
}

/** Its rows hold still while the user aims at them. */
export function Table<Row>({ rows, keyOf, empty, ...grid }: TableProps<Row>) {
  return (
    <HoldStill rows={rows} keyOf={keyOf}>
      {(shown) => (shown.length === 0 ? <Empty title={empty} /> : <Grid {...grid} shown={shown} />)}
    </HoldStill>
  );
}

function Grid<Row>({
  label,
  columns,
  shown,
}: Pick<TableProps<Row>, 'label' | 'columns'> & { shown: readonly HeldRow<Row>[] }) {
  const cell = ({ numeric, minor }: Column<Row>) =>
    classes(
      'px-3 py-2.5 first:pl-4 last:pr-4',
      numeric ? 'text-right tabular-nums' : 'text-left',
      minor && 'max-md:hidden',
    );
  return (
    <div role="group" aria-label={label} tabIndex={0} className="relative overflow-x-auto">
      <table aria-label={label} className="w-full text-sm">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.header} scope="col" className={classes(cell(column), 'caption')}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ key, row, gone }) => (
            <tr key={key} inert={gone} className="relative border-t hover:bg-sunken/50">
              {columns.map((column) => (
                <td key={column.header} data-header={column.header} className={cell(column)}>
                  {column.cell(row)}
                </td>
              ))}
              {gone && (
                <td className="p-0">
                  <GoneMark />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface PageInfo {
  readonly hasNextPage: boolean;
  readonly endCursor?: string | null;
}

export function Pager({ paging, pageInfo: { hasNextPage, endCursor } }: { paging: Paging; pageInfo: PageInfo }) {
  // The cursor on show then belongs to another list or page.
  const outdated = use(Outdated);
  if (paging.number === 1 && !hasNextPage) return null;
  return (
    <div className="flex items-center justify-between gap-2 border-t px-4 py-2 text-sm text-muted">
      <span role="status">Page {paging.number}</span>
      <div className="flex gap-2 text-ink">
        <Button small icon={ChevronLeft} disabled={paging.number === 1} onClick={paging.back} {...repeats}>
          Previous
        </Button>
        <Button
          small
          disabled={!hasNextPage || outdated}
          onClick={() => endCursor && paging.forward(endCursor)}
          {...repeats}
        >
          Next <ChevronRight size={16} />
        </Button>
      </div>
    </div>
  );
}
