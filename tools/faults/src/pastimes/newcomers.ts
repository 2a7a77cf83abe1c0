import { randomUUID } from 'node:crypto';
import { JoinLobby, LogIn, Register, Resign, type Document } from 'rollbook/client';
import { openLobby, startMatch, type Pastime } from '../play';
import { nullIfRefused, type Player } from '../player';

/** Keeps one address within its rate of registrations, and one host within that of invitations. */
const NEWCOMER_EVERY_MS = 25_000;

const Invite: Document<unknown, { lobbyId: string; account: string }> = `
  mutation ($lobbyId: ID!, $account: ID!, $commandId: ID) {
    invite(lobbyId: $lobbyId, accountId: $account, commandId: $commandId) { id } }`;
const Inbox: Document<{ inboxUpdated: { unseen: { id: string; kind: string }[] } }, object> =
  'subscription { inboxUpdated { unseen { id kind } } }';
const Confirm: Document<unknown, { token: string }> = 'mutation ($token: String!) { confirmEmail(token: $token) }';

/** A registration whose answer was lost is refused when it is sent again, and then its password must work. */
export async function registerGuest(guest: Player): Promise<string> {
  const { account, witness } = guest;
  const form = { email: `${randomUUID()}@example.test`, password: randomUUID() };
  const registered = await guest.insist(Register, form).catch(nullIfRefused);
  guest.become(registered?.register ?? (await guest.insist(LogIn, form)).logIn);
  if (guest.account !== account) throw new Error(`The guest ${account} lost its account by registering.`);
  witness.expect('guests registered', { stream: `account-${account}`, type: 'GuestRegistered' });
  witness.addresses.push(form.email);
  return form.email;
}

/** A guest is invited to a private lobby, registers in the middle of its match, and leaves the result unseen. */
export const welcomeAGuest: Pastime = async (play, host) => {
  const { witness, site } = play;
  const nextAt = Date.now() + NEWCOMER_EVERY_MS;
  const guest = await play.newGuest(host.turn);
  const { account } = guest;
  const shown = new Map<string, string>();
  const untilShown = (kind: string) => play.until(() => [...shown.values()].includes(kind));
  const stopListening = guest.client.subscribe(
    Inbox,
    {},
    {
      next: ({ inboxUpdated }) => inboxUpdated.unseen.forEach(({ id, kind }) => shown.set(`${id} ${kind}`, kind)),
      error: ({ message }) => witness.surprises.add(`An inbox's subscription ended: ${message}`),
    },
  );

  const lobbyId = await openLobby(host, { game: 'shelfie', turnSeconds: 3600, password: randomUUID() });
  await host.command(Invite, { lobbyId, account });
  await untilShown('INVITATION');
  await guest.command(JoinLobby, { lobbyId });
  const matchId = await startMatch(lobbyId, host, guest);
  await host.turn();
  const address = await registerGuest(guest);
  await host.command(Resign, { matchId });
  await untilShown('MATCH_ENDED');
  stopListening();
  witness.inboxes.push({ account, shown });
  witness.expect('invitations', { stream: `lobby-${lobbyId}`, type: 'PlayerInvited', data: { account } });

  await play.until(() => Date.now() > nextAt || play.isOver);
  // With its address confirmed, it is mailed the result in a few minutes. A second copy of the mail ends the first's link.
  const token = site.receivers.linkTokenFor(address);
  if (token) await guest.insist(Confirm, { token }).catch(nullIfRefused);
};
