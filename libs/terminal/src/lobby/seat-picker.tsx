import { ShuffleSeats, TakeSeat, type LobbyFields } from 'rollbook/client';
import { range } from 'rollbook/engine';
import { useShell } from '../session/shell';
import { Picker } from '../widgets/picker';
import { seatAt, seatLine } from './seat-lines';

interface Props {
  readonly lobby: LobbyFields;
  readonly hosts: boolean;
  readonly close: () => void;
}

export function SeatPicker({ lobby, hosts, close }: Props) {
  const { client, attempt } = useShell();
  const lobbyId = lobby.id;
  const choices = range(lobby.maxSeats).map((seat) => ({
    id: String(seat),
    label: seatLine(lobby, seat),
    choose:
      hosts || !seatAt(lobby, seat)?.account
        ? () => attempt(() => client.request(TakeSeat, { lobbyId, seat }).then(close))
        : undefined,
  }));
  return (
    <Picker
      title="Take which seat?"
      choices={choices}
      hints={['Enter move or swap', hosts && 'S shuffle all']}
      keys={{ s: hosts && (() => attempt(() => client.request(ShuffleSeats, { lobbyId }).then(close))) }}
      close={close}
    />
  );
}
