import { z } from 'rollbook/engine';
import { api } from './client';

const refusalSchema = z.object({ errors: z.tuple([z.object({ message: z.string() })]) });

/** A file of this server, fetched with the token, which a plain link would not send. */
export async function fetchFile(path: string): Promise<Blob> {
  const { token } = api();
  const headers = token === null ? undefined : { authorization: `Bearer ${token}` };
  const response = await fetch(path, { headers });
  if (response.ok) return response.blob();
  const refusal = refusalSchema.safeParse(await response.json().catch(() => null));
  throw new Error(refusal.data?.errors[0].message ?? `The server answered with HTTP ${response.status}.`);
}
