import { LogIn, Register } from 'rollbook/client';
import { Box } from 'ink';
import { useKeys } from '../keys/use-keys';
import { Banner } from '../menus/banner';
import { dim } from '../screen/text';
import { FormDialog, type Answers, type Field } from '../widgets/form';
import { Frame } from '../widgets/frame';
import { Paragraph } from '../widgets/lines';
import { Menu } from '../widgets/menu';
import type { Account } from './open-session';
import { useShell } from './shell';
import { errorLine } from './use-overlays';

const CREDENTIALS: readonly Field[] = [{ name: 'email' }, { name: 'password', secret: true }];
const NAME: Field = { name: 'name', help: 'What other players see. Leave it empty to be given one.' };

interface Signed {
  readonly token: string;
  readonly account: Account;
}

interface Props {
  /** Why the player must log in again. It is no notice, since a key that was meant for the game would dismiss one. */
  readonly expiry: string | null;
  readonly enter: (signed: Signed | null) => void;
}

export function SignIn({ expiry, enter }: Props) {
  const { client, show, attempt, exit } = useShell();
  useKeys({ q: () => exit.ask() });

  function choice(title: string, fields: readonly Field[], send: (answer: Answers) => Promise<Signed>) {
    const submit = (answer: Answers) => attempt(async () => enter(await send(answer)));
    const choose = () => show((close) => <FormDialog title={title} fields={fields} submit={submit} close={close} />);
    return { id: title, label: title, choose };
  }
  const credentials = (answer: Answers) => ({ email: answer('email'), password: answer('password') });
  const choices = [
    choice('Log in', CREDENTIALS, async (answer) => (await client.request(LogIn, credentials(answer))).logIn),
    choice('Register', [...CREDENTIALS, NAME], async (answer) => {
      const name = answer('name').trim() || null;
      return (await client.request(Register, { ...credentials(answer), name })).register;
    }),
    { id: 'watch', label: 'Only watch', choose: () => enter(null) },
  ];

  return (
    <Frame title="" status={dim(new URL(client.url).host)} hints={['↑↓ move', 'Enter choose', 'Q quit']}>
      <Banner />
      <Box flexDirection="column" marginLeft={2}>
        <Menu choices={choices} height={choices.length} />
        {expiry && (
          <Box marginTop={1}>
            <Paragraph line={errorLine(expiry)} />
          </Box>
        )}
      </Box>
    </Frame>
  );
}
