import { itemAt, resultsIn } from 'rollbook/engine';
import { useMutation } from '@tanstack/react-query';
import { FileUp, X } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useState } from 'react';
import { useQuery } from '@rollbook/react/api/hooks';
import { MatchList, MatchTable } from '../matches/match-table';
import { Badge } from '@rollbook/react/ui/badge';
import { Button } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { ErrorNote, Loaded } from '@rollbook/react/ui/states';
import { Pager } from '@rollbook/react/ui/table';
import { usePaging } from '@rollbook/react/navigation/url-state';
import { Lineup } from './lineup';
import { Player } from './player';
import { readRecord } from '../matches/record';
import { recordSource } from './record-source';
import { assetsOnServer, namesOnServer } from './server-copy';
import { VerifyDice } from './verify-dice';

/** The replay page with no match named: it offers the server's matches, and opens a record from a file. */
export function FileReplay() {
  const [progress, setProgress] = useState(0);
  const opening = useMutation({
    gcTime: 0,
    async mutationFn(file: File) {
      setProgress(0);
      const record = await readRecord(file, { assetsOf: assetsOnServer, onProgress: setProgress });
      const names = await namesOnServer(record.match);
      const source = recordSource(nanoid(), record, names ? (seat) => itemAt(names, seat) : undefined);
      return { file, title: record.game.title, match: record.match, known: names !== null, source };
    },
  });

  if (opening.data) {
    const { file, title, match, known, source } = opening.data;
    return (
      <Player
        source={source}
        title={title}
        lead={
          <Lineup names={source.names} results={resultsIn(match)} unproven={!known}>
            <Badge tone="good">Sound</Badge>
            <bdi className="min-w-0 truncate">{file.name}</bdi>
          </Lineup>
        }
        actions={
          <>
            <Button icon={X} onClick={opening.reset}>
              Close the file
            </Button>
            <VerifyDice source={source} record={() => Promise.resolve(file)} />
          </>
        }
      >
        <p className="text-sm text-muted">
          {known
            ? 'The names in a file are unproven, so these are the ones that this server has for the match.'
            : "The names and the match's id are unproven. They are only what the file says, and this server has no such match to show you."}
        </p>
      </Player>
    );
  }
  return (
    <Page title="Replay" lead="Any moment of any match, as any viewer saw it.">
      <RecordPicker onFile={opening.mutate} />
      {opening.isPending && <progress aria-label="Verified so far" value={progress} className="w-full" />}
      {opening.error && <ErrorNote error={opening.error} />}
      <Matches />
    </Page>
  );
}

function RecordPicker({ onFile }: { onFile: (file: File) => void }) {
  const take = (files: FileList | null) => files?.[0] && onFile(files[0]);
  return (
    <label
      className="grid cursor-pointer justify-items-center gap-1 rounded-lg border-2 border-dashed border-edge/60 p-7 text-center outline-offset-2 outline-accent hover:bg-surface has-focus-visible:outline-2"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer.files);
      }}
    >
      <FileUp className="text-accent" />
      <span className="font-display text-lg">Open a record</span>
      <span className="text-sm text-muted">
        Choose a .jsonl file or drop it here. It is verified in your browser, and only the ids of its match and its
        rules go to the server.
      </span>
      <input
        type="file"
        className="sr-only"
        onChange={({ target }) => {
          take(target.files);
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
    </label>
  );
}

function Matches() {
  const paging = usePaging();
  const query = useQuery(MatchList, { after: paging.after }, { keepPrevious: true });
  return (
    <Panel flush title="Matches on this server">
      <Loaded query={query}>
        {({ matches: { nodes, pageInfo } }) => (
          <>
            <MatchTable matches={nodes} empty="No matches yet" />
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
