import { useState } from 'react';
import { useAccount, useLobby, useMatch } from 'rollbook/react';
// Types alone: the rules stay out of the bundle.
import type game from '../pontoon.js';

export function App() {
  const { account, playAsGuest, error } = useAccount();
  if (account) return <Lobby />;
  return (
    <>
      {account === null && <button onClick={() => void playAsGuest()}>Play as a guest</button>}
      <p role="alert">{error?.message}</p>
    </>
  );
}

/** The lobby's id is in the address, so that the address invites a friend, and a reload comes back to the match. */
function Lobby() {
  const [id, setId] = useState(location.hash.slice(1));
  const { lobby, seat, error, create, join, setReady, addBot } = useLobby(id);

  async function open() {
    const made = await create({ game: 'pontoon', seats: 2 });
    if (made) setId((location.hash = made));
  }

  if (lobby?.match) return <Match id={lobby.match.id} />;
  return (
    <>
      {!id && <button onClick={() => void open()}>Open a table</button>}
      {lobby && <p>At the table: {lobby.seats.map(({ account }) => account?.name ?? 'a bot').join(', ')}</p>}
      {lobby && !seat && <button onClick={() => void join()}>Join</button>}
      {seat && <button onClick={() => void addBot()}>Add a bot</button>}
      {seat && !seat.ready && <button onClick={() => void setReady()}>Ready</button>}
      <p role="alert">{error?.message}</p>
    </>
  );
}

function Match({ id }: { id: string }) {
  const { match, error, connection } = useMatch<typeof game>(id);
  if (!match) return <p role="status">{error?.message ?? 'Loading…'}</p>;
  const { view, names, legalActions, act, outcome, refusal } = match;
  return (
    <>
      <ul>
        {view.players.map(({ seat, hidden, open }) => (
          <li key={seat}>
            {names[seat]}: {[...hidden, ...open].map((face) => face ?? '?').join(' ')}
          </li>
        ))}
      </ul>
      {legalActions.map((action) => (
        <button key={JSON.stringify(action)} onClick={() => void act(action)}>
          {action.type === 'Roll' ? `Roll ${action.count}` : 'Stand'}
        </button>
      ))}
      <p role="status">
        {connection === 'reconnecting' && 'Reconnecting… '}
        {outcome && `The scores are ${outcome.scores.join(' and ')}.`}
      </p>
      <p role="alert">{(error ?? refusal)?.message}</p>
    </>
  );
}
