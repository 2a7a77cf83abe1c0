import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { counted, shortHash } from 'rollbook/engine';
import { TextLink } from '@rollbook/react/admin/links';
import { fetchFile } from '@rollbook/react/api/fetch-file';
import { replayPath } from '@rollbook/react/navigation/paths';
import { Badge } from '@rollbook/react/ui/badge';
import { Button } from '@rollbook/react/ui/button';
import { ShortId } from '@rollbook/react/ui/code';
import { saveFile } from '@rollbook/react/ui/save-file';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Table, type Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { formatNumber } from '@rollbook/react/ui/words';
import { graphql } from '../../generated';
import type { BuildRowFragment } from '../../generated/graphql';

graphql(`
  fragment BuildRow on BuildUse {
    build {
      gameId
      hash
      firstSeenAt
      download
    }
    current
    live
    ended
    errors {
      message
      count
      lastAt
      lastMatchId
    }
  }
`);

const COLUMNS: Column<BuildRowFragment>[] = [
  {
    header: 'Build',
    cell: ({ build: { hash }, current }) => (
      <span className="flex items-center gap-2">
        <span title={hash} className="font-mono text-xs">
          {shortHash(hash)}
        </span>
        {current && <Badge tone="good">Current</Badge>}
      </span>
    ),
  },
  { header: 'First seen', cell: ({ build }) => <TimeAgo at={build.firstSeenAt} /> },
  { header: 'Live matches', cell: ({ live }) => formatNumber(live), numeric: true },
  { header: 'Ended', cell: ({ ended }) => formatNumber(ended), numeric: true },
  { header: 'Errors', cell: ({ errors }) => errors.map((error) => <BuildError key={error.message} {...error} />) },
  { header: 'Actions', cell: ({ build }) => <DownloadButton {...build} />, numeric: true },
];

export function BuildTable({ label, builds }: { label: string; builds: readonly BuildRowFragment[] }) {
  return <Table label={label} columns={COLUMNS} rows={builds} keyOf={({ build }) => build.hash} empty="No builds" />;
}

export function MatchIdLink({ id }: { id: string }) {
  return (
    <TextLink href={replayPath(id)}>
      <ShortId id={id} />
    </TextLink>
  );
}

function BuildError({ message, count, lastAt, lastMatchId }: BuildRowFragment['errors'][number]) {
  return (
    <p className="max-w-md wrap-anywhere">
      <span className="text-bad">{message}</span>{' '}
      <span className="text-muted">
        {counted(count, 'time')}, last <TimeAgo at={lastAt} />
      </span>{' '}
      {lastMatchId && <MatchIdLink id={lastMatchId} />}
    </p>
  );
}

function DownloadButton({ gameId, hash, download }: BuildRowFragment['build']) {
  const { mutate, isPending, error } = useMutation({
    mutationFn: async () => saveFile(await fetchFile(download), `${gameId}-${shortHash(hash)}.cjs`),
  });
  return (
    <>
      <Button small icon={Download} busy={isPending} onClick={() => mutate()}>
        Download
      </Button>
      {error && <ErrorNote error={error} />}
    </>
  );
}
