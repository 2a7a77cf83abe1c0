import type { Tokens } from '@rollbook/accounts';
import { explainError, type Activity, type Caller } from '@rollbook/api';

/** A token that does not hold gives an error, which only the fields that ask for the caller throw. */
export async function identify(
  tokens: Tokens,
  activity: Activity,
  token: string | null,
): Promise<Caller | Error | null> {
  if (token === null) return null;
  try {
    const caller = await tokens.authenticate(token);
    activity.emit('seen', caller.id);
    return caller;
  } catch (error) {
    const explained = explainError(error);
    if (!explained) throw error;
    return explained;
  }
}
