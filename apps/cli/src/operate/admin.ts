import { randomBytes } from 'node:crypto';
import { checkPassword, DEFAULT_ADMIN_EMAIL, typedEmail, type Credentials } from '@rollbook/accounts';
import { ApiError } from '@rollbook/api';
import { makeAdmin, type Settings } from '@rollbook/server';
import { Failure, UNUSABLE } from '../failure';
import { print, tell } from '../output';
import { linesOf } from '../text-file';
import { withStore } from './store';

export async function admin(typed: string, { passwordStdin }: { passwordStdin?: boolean }): Promise<void> {
  try {
    const email = typedEmail(typed);
    const password = passwordStdin ? await firstLineOfStdin() : randomBytes(12).toString('base64url');
    checkPassword(password);
    await withStore({ command: 'admin', writes: true }, async (store) => {
      await makeAdmin(store.database, store, { email, password });
      print(`${email} is an admin of the store in ${store.place}.`);
      if (!passwordStdin)
        print(`Its credentials, shown only this once:\n  email      ${email}\n  password   ${password}`);
      if (isOverruled({ email, password }, store.settings)) {
        tell('ROLLBOOK_ADMIN_PASSWORD is set for this admin, and the next start of the server will put it back.');
      }
    });
  } catch (error) {
    throw error instanceof ApiError ? new Failure(error.message, UNUSABLE) : error;
  }
}

function isOverruled(made: Credentials, settings: Settings): boolean {
  const { email = DEFAULT_ADMIN_EMAIL, password = made.password } = settings.admin;
  return email.toLowerCase() === made.email.toLowerCase() && password !== made.password;
}

async function firstLineOfStdin(): Promise<string> {
  for await (const line of linesOf('-')) return line;
  return '';
}
