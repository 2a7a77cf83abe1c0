import { SendMessage, type MessageFields } from 'rollbook/client';
import { SendHorizontal } from 'lucide-react';
import { useRef, useState } from 'react';
import { RemoveMessageAction } from '../../moderation/remove-message';
import { useMutation } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { IconButton } from '@rollbook/react/ui/button';
import { Select, TextField } from '@rollbook/react/ui/field';
import { Panel } from '@rollbook/react/ui/panel';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Scroller } from '@rollbook/react/ui/scroller';
import { NewMessage } from './new-message';
import { ReportMessageDialog } from '../../moderation/report-dialogs';
import { useChat } from './use-chat';

type Person = MessageFields['from'];

interface ChatProps {
  lobbyId: string;
  seats: readonly { readonly account?: Person | null }[];
}

export function Chat({ lobbyId, seats }: ChatProps) {
  const { account, isAdmin } = useSession();
  const me = account?.id;
  const { messages, news, error } = useChat(lobbyId);
  const end = useRef<HTMLDivElement>(null);
  const people = seats.flatMap((seat) => seat.account ?? []);
  const others = people.filter(({ id }) => id !== me);
  return (
    <Panel flush title="Chat">
      <Scroller label="Messages">
        {messages.length === 0 && <li className="text-muted">Nobody has written yet.</li>}
        {messages.map((message) => (
          <li key={message.id} className="flex items-center justify-between gap-1">
            <Message {...message} />
            {me &&
              message.from.id !== me &&
              message.text !== null &&
              (isAdmin ? (
                <RemoveMessageAction {...message} text={message.text} />
              ) : (
                <ReportMessageDialog {...message} />
              ))}
          </li>
        ))}
      </Scroller>
      <div ref={end} />
      <NewMessage news={news.filter(({ from }) => from.id !== me)} end={end} />
      {error && <ErrorNote error={error} />}
      {others.length < people.length && <Composer lobbyId={lobbyId} others={others} />}
    </Panel>
  );
}

function Message({ from, to, text, removed }: MessageFields) {
  return (
    <p className="min-w-0 overflow-hidden">
      <bdi className="font-semibold">{from.name}</bdi>
      {to && (
        <span className="text-info">
          {' '}
          to <bdi>{to.name}</bdi> alone
        </span>
      )}
      : {text === null ? <i className="text-muted">{removed ? 'removed by an admin' : 'erased'}</i> : <bdi>{text}</bdi>}
    </p>
  );
}

function Composer({ lobbyId, others }: { lobbyId: string; others: readonly Person[] }) {
  const [text, setText] = useState('');
  const [to, setTo] = useState<Person | null>(null);
  const send = useMutation(SendMessage, { refresh: false });
  // A recipient who leaves stays selected, or the next private message would go to everyone.
  const gone = to && !others.some(({ id }) => id === to.id) ? [{ value: to.id, label: `${to.name} (has left)` }] : [];
  const choices = [
    { value: null, label: 'Everyone' },
    ...others.map(({ id, name }) => ({ value: id, label: name })),
    ...gone,
  ];
  return (
    <form
      className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2 border-t p-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (send.isPending || text.trim() === '') return;
        const clear = () => setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
        send.mutate({ lobbyId, text, to: to?.id }, { onSuccess: clear });
      }}
    >
      {(others.length > 1 || to !== null) && (
        <Select
          label="To"
          className="col-span-full"
          choices={choices}
          value={to?.id ?? null}
          onChange={(chosen) => setTo(others.find(({ id }) => id === chosen) ?? null)}
        />
      )}
      <TextField label="Message" autoComplete="off" value={text} onChange={({ target }) => setText(target.value)} />
      <IconButton type="submit" tone="plain" icon={SendHorizontal} label="Send" />
      {send.error && (
        <div className="col-span-full">
          <ErrorNote error={send.error} />
        </div>
      )}
    </form>
  );
}
