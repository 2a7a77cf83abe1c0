import { useMutation } from '@tanstack/react-query';
import { Dices, FlaskConical, FolderOpen, Plus } from 'lucide-react';
import { useState } from 'react';
import { range, z } from 'rollbook/engine';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Select, TextField } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import { ErrorNote, Loading } from '@rollbook/react/ui/states';
import { decodeText } from '@rollbook/text';
import { LARGEST_FILE_MIB, type PlaySnapshot, type Snapshot } from '@rollbook/workshop/protocol';
import { OptionFields, type Options } from '../play/option-fields';
import { send, useCommand } from './operations';

interface NewMatchProps {
  game: NonNullable<Snapshot['game']>;
  play: PlaySnapshot | null | undefined;
}

export function NewMatchDialog(props: NewMatchProps) {
  return (
    <Dialog
      trigger={
        <Button small tone="quiet" icon={Plus}>
          New match
        </Button>
      }
      title="New match"
      description="It takes the place of the one on show."
    >
      {(close) => <NewMatchForm {...props} onStarted={close} />}
    </Dialog>
  );
}

function NewMatchForm({ game, play, onStarted }: NewMatchProps & { onStarted: () => void }) {
  const { min, max } = game.seats;
  const [seats, setSeats] = useState(play?.names.length ?? min);
  const [seed, setSeed] = useState(play?.seed ?? '1');
  const [options, setOptions] = useState<Options>(z.looseObject({}).safeParse(play?.options).data ?? {});
  const start = useCommand();
  const sizes = range(max + 1)
    .slice(min)
    .map((value) => ({ value, label: String(value) }));
  return (
    <Form
      submit="Start"
      status={start}
      onSubmit={() => start.mutate({ type: 'Start', seats, options, seed }, { onSuccess: onStarted })}
    >
      {min < max && <Select label="Seats" choices={sizes} value={seats} onChange={setSeats} />}
      <OptionFields game={game} options={options} onChange={setOptions} />
      <div className="flex items-start gap-2">
        <TextField
          label="Seed"
          hint="Any text. The same seed and actions give the same dice."
          className="grow"
          value={seed}
          onChange={({ target }) => setSeed(target.value)}
        />
        <Button icon={Dices} className="mt-5" onClick={() => setSeed(crypto.randomUUID().slice(0, 6))}>
          Another
        </Button>
      </div>
    </Form>
  );
}

async function openFile(file: File) {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20) throw new Error(`It is larger than ${LARGEST_FILE_MIB} MiB.`);
  return send({ type: 'Open', text: decodeText(new Uint8Array(await file.arrayBuffer())) });
}

export function OpenDialog() {
  return (
    <Dialog
      trigger={
        <Button small tone="quiet" icon={FolderOpen}>
          Open
        </Button>
      }
      title="Open a match"
      description="A record from a server, or a failure that rollbook test has saved. Your rules decide its actions again, and you can play on from any moment."
    >
      {(close) => <FileChoice onOpened={close} />}
    </Dialog>
  );
}

function FileChoice({ onOpened }: { onOpened: () => void }) {
  const { mutate, error, isPending } = useMutation({ mutationFn: openFile, onSuccess: onOpened });
  if (isPending) return <Loading />;
  return (
    <>
      <input
        type="file"
        aria-label="File"
        className="w-full cursor-pointer rounded-lg border-2 border-dashed border-edge/60 p-8 text-sm text-muted file:mr-3 file:rounded-md file:bg-accent file:px-4 file:py-2 file:font-medium file:text-on-accent"
        onChange={({ target }) => target.files?.[0] && mutate(target.files[0])}
      />
      {error && <ErrorNote error={error} />}
    </>
  );
}

export function SaveTestDialog({ play }: { play: PlaySnapshot }) {
  return (
    <Dialog
      trigger={
        <Button small tone="quiet" icon={FlaskConical}>
          Save as a test
        </Button>
      }
      title="Save as a test"
      description={`A new file in the game's folder plays this match as far as event ${play.version}, and expects what it leads to now.`}
    >
      <SaveTestForm />
    </Dialog>
  );
}

function SaveTestForm() {
  const save = useCommand();
  if (save.data) {
    return (
      <p role="status" className="text-sm wrap-anywhere">
        Saved as <code className="font-semibold">{save.data}</code>. <code>npm test</code> runs it.
      </p>
    );
  }
  return (
    <Form submit="Save" status={save} onSubmit={(field) => save.mutate({ type: 'SaveTest', name: field('name') })}>
      <TextField label="What it shows" name="name" placeholder="a full board is a draw" required maxLength={80} />
    </Form>
  );
}
