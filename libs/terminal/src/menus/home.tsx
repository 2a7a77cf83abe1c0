import { spanOf } from 'rollbook/engine';
import { Box } from 'ink';
import { useUnseenCount } from '../inbox/inbox';
import { InboxDialog } from '../inbox/inbox-dialog';
import { useKeys } from '../keys/use-keys';
import { fitted } from '../screen/columns';
import { dim } from '../screen/text';
import { useSize } from '../screen/window';
import { useShell } from '../session/shell';
import { useSignInForms, type Signed } from '../session/sign-in';
import { Frame } from '../widgets/frame';
import type { Choice } from '../widgets/choice';
import { Menu } from '../widgets/menu';
import { Banner, BANNER_ROWS } from './banner';
import { useResumable } from './use-resumable';

export function Home({ enter, logOut }: { readonly enter: (signed: Signed) => void; readonly logOut: () => void }) {
  const { client, games, account, go, show, exit } = useShell();
  const { rows } = useSize();
  const resumable = useResumable(null);
  const { register } = useSignInForms(enter);
  const unseen = useUnseenCount();
  const openInbox = () => show((close) => <InboxDialog close={close} />);
  useKeys({ q: () => exit.ask(), n: account !== null && openInbox, l: logOut, ...(account?.guest && { r: register }) });

  const choices: Choice[] = [
    ...games.map(({ id, title, description, minSeats, maxSeats }) => {
      const seats = maxSeats === 1 ? 'solo' : `${spanOf(minSeats, maxSeats, '-')} players`;
      const label = [fitted(title, 12), dim(fitted(seats, 13)), dim(description ?? '')];
      return { id, group: 'Games', label, choose: () => go({ at: 'game', id }) };
    }),
    ...resumable,
  ];
  return (
    <Frame
      title=""
      status={[account?.name ?? 'Watching', dim(` at ${new URL(client.url).host}`)]}
      hints={[
        '↑↓ move',
        'Enter choose',
        account !== null && `N inbox${unseen > 0 ? ` (${unseen})` : ''}`,
        account?.guest === true && 'R register',
        account ? 'L log out' : 'L log in',
        'Q quit',
      ]}
    >
      <Banner />
      <Box flexDirection="column" marginLeft={2}>
        <Menu choices={choices} height={rows - BANNER_ROWS - 2} />
      </Box>
    </Frame>
  );
}
