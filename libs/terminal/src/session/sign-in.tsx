import { createClient, LogIn, Me, PlayAsGuest, Register } from 'rollbook/client';
import { Box } from 'ink';
import { useKeys } from '../keys/use-keys';
import { Banner } from '../menus/banner';
import { dim } from '../screen/text';
import { FormDialog, type Answers, type Field } from '../widgets/form';
import { Frame } from '../widgets/frame';
import { Paragraph } from '../widgets/lines';
import { Menu } from '../widgets/menu';
import type { Account } from './open-session';
import { UserError, useShell } from './shell';
import { errorLine } from './use-overlays';

const CREDENTIALS: readonly Field[] = [{ name: 'email' }, { name: 'password', secret: true }];
const TOKEN: Field = {
  name: 'token',
  secret: true,
  help: 'If you have no password, make an API token in Settings, in the browser.',
};

export interface Signed {
  readonly token: string;
  readonly account: Account;
}

interface Props {
  /** Why the player must log in again. It is no notice, since a key that was meant for the game would dismiss one. */
  readonly expiry: string | null;
  readonly enter: (signed: Signed | null) => void;
}

/** Each function opens a form. */
export function useSignInForms(enter: (signed: Signed) => void) {
  const { client, account, show, attempt } = useShell();
  const form = (title: string, fields: readonly Field[], send: (answer: Answers) => Promise<Signed>) => (): void => {
    const submit = (answer: Answers) => attempt(async () => enter(await send(answer)));
    show((close) => <FormDialog title={title} fields={fields} submit={submit} close={close} />);
  };
  const credentials = (answer: Answers) => ({ email: answer('email'), password: answer('password') });
  const help = `What other players see. Leave it empty to ${account ? 'keep yours' : 'be given one'}.`;
  return {
    logIn: form('Log in', CREDENTIALS, async (answer) => (await client.request(LogIn, credentials(answer))).logIn),
    register: form('Register', [...CREDENTIALS, { name: 'name', help }], async (answer) => {
      const name = answer('name').trim() || null;
      return (await client.request(Register, { ...credentials(answer), name })).register;
    }),
    pasteToken: form('Use a token', [TOKEN], async (answer) => {
      const token = answer('token').trim();
      const { me } = await createClient({ url: client.url, token, retryForMs: 0 }).request(Me);
      if (!me) throw new UserError('Paste a token first.');
      return { token, account: me };
    }),
  };
}

export function SignIn({ expiry, enter }: Props) {
  const { client, attempt, exit } = useShell();
  const { logIn, register, pasteToken } = useSignInForms(enter);
  useKeys({ q: () => exit.ask() });

  async function playAsGuest() {
    const { token, account } = (await client.request(PlayAsGuest, {})).playAsGuest;
    enter({ token, account: { ...account, guest: true } });
  }
  const choices = Object.entries({
    'Log in': logIn,
    Register: register,
    'Only watch': () => enter(null),
    'Play as a guest': () => attempt(playAsGuest),
    'Use a token': pasteToken,
  }).map(([label, choose]) => ({ id: label, label, choose }));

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
