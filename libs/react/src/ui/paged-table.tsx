import type { ComponentProps, ReactNode } from 'react';
import { usePaging } from '../navigation/url-state';
import { Panel } from './panel';
import { Loaded } from './states';
import { Pager, Table, type Column } from './table';

interface Connection<Row> {
  readonly nodes: readonly Row[];
  readonly pageInfo: ComponentProps<typeof Pager>['pageInfo'];
}

interface PagedTableProps<Data, Row> {
  label: string;
  /** Whether the label is shown as a heading. */
  titled?: boolean;
  actions?: ReactNode;
  query: ComponentProps<typeof Loaded<Data>>['query'];
  pick: (data: Data) => Connection<Row>;
  columns: readonly Column<Row>[];
  keyOf: (row: Row) => string | number;
  empty: string;
}

/** One page of a list, with its loading, empty and error states. Its query takes `usePaging().after`. */
export function PagedTable<Data, Row>({ titled, actions, query, pick, ...table }: PagedTableProps<Data, Row>) {
  const paging = usePaging();
  return (
    <Panel flush title={titled ? table.label : undefined} actions={actions}>
      <Loaded query={query}>
        {(data) => (
          <>
            <Table {...table} rows={pick(data).nodes} />
            <Pager paging={paging} pageInfo={pick(data).pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
