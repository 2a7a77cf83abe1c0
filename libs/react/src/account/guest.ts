import { createClient, LogIn, Me, PlayAsGuest, Register, type VariablesOf } from 'rollbook/client';
import { useMutation } from '@tanstack/react-query';
import { api, meansLoggedOut, storedGuest, storedToken } from '../api/client';
import { useSession } from '../api/session';
import { useStored } from '../api/stored';

/** The pages of 0.1.0 made up an email and a password for a guest, and kept those where its token is now kept. */
function credentialsIn(kept: string | null | undefined) {
  const [email, password] = kept?.split(' ') ?? [];
  return email && password ? { email, password } : null;
}

/** The made-up password of this email, which its owner has never seen. */
export function useKeptPassword(email: string | null | undefined) {
  const kept = credentialsIn(useStored(storedGuest));
  if (!kept || kept.email !== email) return null;
  return { password: kept.password, moveTo: (next: string) => storedGuest.set(`${next} ${kept.password}`) };
}

export const useHasGuest = () => Boolean(useStored(storedGuest));
export const forgetGuest = () => storedGuest.set(null);

const clientOf = (token: string | null) => createClient({ url: api().url, token, retryForMs: 0 });

export function useEnterAsGuest(onEnter?: () => void) {
  return useMutation({
    mutationFn: async () => (await findGuest())?.token ?? (await makeGuest()),
    onSuccess(token) {
      storedToken.set(token);
      onEnter?.();
    },
  });
}

/** A guest who is signed in keeps its history. With `asKeptGuest`, so does one who has logged out in this browser. */
export function useRegister(onEnter?: () => void) {
  const { account } = useSession();
  return useMutation({
    // The variables hold a password.
    gcTime: 0,
    async mutationFn({ asKeptGuest, ...form }: VariablesOf<typeof Register> & { asKeptGuest?: boolean }) {
      const before = (asKeptGuest ? await findGuest() : null) ?? { token: storedToken.get(), account };
      const { register } = await clientOf(before.token).request(Register, form);
      if (register.account.id === before.account?.id) forgetGuest();
      storedToken.set(register.token);
      onEnter?.();
    },
  });
}

/** Null if there was no guest, or the server does not know it, as after a fresh start at the same address. */
async function findGuest(): Promise<{ token: string; account: { id: string } } | null> {
  const kept = storedGuest.get();
  if (kept === null) return null;
  const credentials = credentialsIn(kept);
  try {
    if (credentials) return (await api().request(LogIn, credentials)).logIn;
    const { me } = await clientOf(kept).request(Me);
    return me?.guest ? { token: kept, account: me } : null;
  } catch (error) {
    if (meansLoggedOut(error)) return null;
    throw error;
  }
}

async function makeGuest(): Promise<string> {
  const { token } = (await api().request(PlayAsGuest, {})).playAsGuest;
  storedGuest.set(token);
  return token;
}
