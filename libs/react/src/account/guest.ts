import { customAlphabet, nanoid } from 'nanoid';
import { LogIn, Register } from 'rollbook/client';
import { useMutation } from '@tanstack/react-query';
import { api, meansLoggedOut, storedToken } from '../api/client';
import { Stored, useStored } from '../api/stored';

interface Credentials {
  email: string;
  password: string;
}

/** A guest is an ordinary account whose email and password this browser made up, and keeps. */
const storedGuest = new Stored('rollbook.guest');

const easyToType = customAlphabet('abcdefghjkmnpqrstuvwxyz23456789', 10);

function credentialsIn(text: string | null | undefined): Credentials | null {
  const [email, password] = text?.split(' ') ?? [];
  return email && password ? { email, password } : null;
}

/** The credentials that this browser keeps, if they are those of this email. */
export function useGuest(email: string | null | undefined): Credentials | null {
  const guest = credentialsIn(useStored(storedGuest));
  return guest?.email === email ? guest : null;
}

export const useHasGuest = () => credentialsIn(useStored(storedGuest)) !== null;
export const keepGuest = ({ email, password }: Credentials) => storedGuest.set(`${email} ${password}`);
export const forgetGuest = () => storedGuest.set(null);

export function useEnterAsGuest(onEnter?: () => void) {
  return useMutation({
    mutationFn: async () => (await logInAgain()) ?? (await registerGuest()),
    onSuccess(token) {
      storedToken.set(token);
      onEnter?.();
    },
  });
}

/** Null if there was no guest, or the server does not know it, as after a fresh start at the same address. */
async function logInAgain(): Promise<string | null> {
  const guest = credentialsIn(storedGuest.get());
  try {
    return guest && (await api().request(LogIn, guest)).logIn.token;
  } catch (error) {
    if (meansLoggedOut(error)) return null;
    throw error;
  }
}

async function registerGuest(): Promise<string> {
  const [email, password] = [`${easyToType()}@guest.invalid`, nanoid()];
  // Kept first, so that an account whose answer is lost is found by the next try.
  keepGuest({ email, password });
  return (await api().request(Register, { email, password })).register.token;
}
