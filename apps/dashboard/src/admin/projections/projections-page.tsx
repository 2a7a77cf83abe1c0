import { AdminAction, Actions } from '@rollbook/react/admin/action';
import { EventLink } from '@rollbook/react/admin/links';
import { useQuery } from '@rollbook/react/api/hooks';
import { Badge } from '@rollbook/react/ui/badge';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { Table, type Column } from '@rollbook/react/ui/table';
import { formatNumber } from '@rollbook/react/ui/words';
import { graphql } from '../../generated';
import type { AdminProjectionsQuery } from '../../generated/graphql';

const AdminProjections = graphql(`
  query AdminProjections {
    admin {
      projections {
        name
        position
        lag
        paused
        rebuilding
        error
        errorPosition
      }
    }
  }
`);
const Pause = graphql(`
  mutation PauseProjection($name: String!, $reason: String!) {
    pauseProjection(name: $name, reason: $reason) {
      name
    }
  }
`);
const Resume = graphql(`
  mutation ResumeProjection($name: String!, $reason: String!) {
    resumeProjection(name: $name, reason: $reason) {
      name
    }
  }
`);
const Rebuild = graphql(`
  mutation RebuildProjection($name: String!, $reason: String!) {
    rebuildProjection(name: $name, reason: $reason) {
      name
    }
  }
`);

type Projection = AdminProjectionsQuery['admin']['projections'][number];

function State({ name, paused, rebuilding, error, errorPosition }: Projection) {
  return (
    <div className="grid justify-items-start gap-1.5">
      <Badge dot tone={error ? 'bad' : paused ? 'warn' : 'good'}>
        {error ? 'Halted' : paused ? 'Paused' : 'Serving'}
      </Badge>
      {error && (
        <p className="max-w-md text-xs wrap-anywhere">
          At event <EventLink position={errorPosition ?? 0} />: {error}
        </p>
      )}
      {rebuilding != null && (
        <span className="flex items-center gap-2 text-xs text-muted tabular-nums">
          <progress aria-label={`Rebuild of ${name}`} value={rebuilding} className="w-40" />
          {Math.floor(rebuilding * 100)}% rebuilt
        </span>
      )}
    </div>
  );
}

function Controls({ name, paused, error }: Projection) {
  const variables = (reason: string) => ({ name, reason });
  return (
    <Actions>
      {paused || error ? (
        <AdminAction
          label="Resume"
          title={`Resume ${name}`}
          description="It goes on from where it stopped. If it has halted, it tries that event again."
          document={Resume}
          variables={variables}
        />
      ) : (
        <AdminAction
          label="Pause"
          title={`Pause ${name}`}
          description="Events are still stored. Whatever reads this projection is unavailable once it falls behind."
          document={Pause}
          variables={variables}
        />
      )}
      <AdminAction
        label="Rebuild"
        title={`Rebuild ${name}`}
        description="New tables are built from the log while the old ones serve, and then take their place."
        document={Rebuild}
        variables={variables}
      />
    </Actions>
  );
}

const COLUMNS: Column<Projection>[] = [
  { header: 'Projection', cell: ({ name }) => <span className="font-medium">{name}</span> },
  { header: 'State', cell: (projection) => <State {...projection} /> },
  { header: 'Position', cell: ({ position }) => formatNumber(position), numeric: true, minor: true },
  { header: 'Lag', cell: ({ lag }) => formatNumber(lag), numeric: true },
  { header: 'Actions', cell: (projection) => <Controls {...projection} />, numeric: true },
];

export function ProjectionsPage() {
  const query = useQuery(AdminProjections, {}, { refetchEveryMs: 500 });
  return (
    <Page title="Projections" lead="Each keeps a read model up with the log, and can be built again from it.">
      <Panel flush>
        <Loaded query={query}>
          {({ admin }) => (
            <Table
              label="Projections"
              columns={COLUMNS}
              rows={admin.projections}
              keyOf={({ name }) => name}
              empty="No projections"
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
