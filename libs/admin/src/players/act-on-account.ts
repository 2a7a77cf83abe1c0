import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts, Admins, banInForce, canLogIn, isActingAdmin, resetPassword } from '@rollbook/accounts';
import { endTokens, Erasure, Passwords, type Account, type HashedPassword, type OpenAccount } from '@rollbook/accounts';
import { badInput, found, refused, timeLeft, type Maybe, type Player } from '@rollbook/api';
import { Mutes } from '@rollbook/chat';
import { isTransient, type Unit } from '@rollbook/event-store';
import { Audit } from '../audit';
import { EvictAccount } from './evict-account';

export type AccountAction =
  | { readonly type: 'BanAccount'; readonly until: number | null }
  | { readonly type: 'MuteAccount'; readonly until: number }
  | { readonly type: 'LiftBan' | 'LiftMute' | 'EndTokens' | 'GrantAdmin' | 'RevokeAdmin' }
  | { readonly type: 'EraseAccount' | 'ExportAccount' }
  | { readonly type: 'ResetPassword'; readonly password: HashedPassword };

export class ActOnAccount extends Command<void> {
  constructor(
    readonly admin: Player,
    readonly account: string,
    readonly action: AccountAction,
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

function checkBan(account: Account, until: number | null, now: number): void {
  if (until === null) return;
  if (until <= now) throw badInput('A ban must end in the future.');
  const held = banInForce(account, now);
  if (!held || (held.until !== null && held.until <= until)) return;
  const length = held.until === null ? 'good' : timeLeft(held.until, now);
  throw refused('ALREADY_BANNED', `That account is banned for ${length}. To shorten the ban, lift it first.`);
}

@CommandHandler(ActOnAccount)
export class ActOnAccountHandler implements ICommandHandler<ActOnAccount> {
  constructor(
    private readonly commands: CommandBus,
    private readonly audit: Audit,
    private readonly accounts: Accounts,
    private readonly admins: Admins,
    private readonly erasure: Erasure,
    private readonly mutes: Mutes,
    private readonly passwords: Passwords,
  ) {}

  async execute({ admin, account: id, action, reason }: ActOnAccount): Promise<void> {
    const details = 'until' in action ? { until: action.until } : undefined;
    const entry = { action: action.type, subject: this.accounts.nameOf(id), reason, details };
    await this.audit.perform(admin, entry, async (unit, reasonId, self) => {
      const account = id === self.id ? self : await unit.open(this.accounts, id);
      if (found(account.state, 'account').erasure) throw refused('ACCOUNT_ERASED', 'That account has been erased.');
      await this.#decide(unit, account, action, reasonId ?? '');
      // Only an action on one's own account can remove the last admin.
      if (!isActingAdmin(self.existing, unit.now)) await this.admins.demandAnother(unit, self.id);
    });
    if (action.type === 'EraseAccount') await this.erasure.purge(id);
    if (action.type === 'EraseAccount' || action.type === 'BanAccount') await this.#evict(id);
  }

  /** The ban is already stored, so if this fails a timer does the eviction later. */
  async #evict(id: string): Promise<void> {
    await this.commands.execute(new EvictAccount(id)).catch((error: unknown) => {
      if (!isTransient(error)) throw error;
    });
  }

  async #decide(unit: Unit, account: OpenAccount, action: AccountAction, reason: string): Promise<void> {
    const state: Account = account.existing;
    switch (action.type) {
      case 'BanAccount':
        checkBan(state, action.until, unit.now);
        account.add({ type: 'AccountBanned', reason, until: action.until });
        return;
      case 'LiftBan':
        if (!banInForce(state, unit.now)) throw refused('NOT_BANNED', 'That account is not banned.');
        account.add({ type: 'BanLifted' });
        return;
      case 'MuteAccount':
        return this.mutes.impose(unit, account.id, action.until);
      case 'LiftMute':
        return this.mutes.lift(unit, account.id);
      case 'EndTokens':
        account.add(...endTokens(state.tokens));
        return;
      case 'ResetPassword':
        if (!state.email) throw refused('NO_EMAIL', 'That account has no email, so a password would not let it in.');
        account.add(...resetPassword(state, this.passwords.write(unit, account, action.password)));
        return;
      case 'GrantAdmin':
        if (state.admin) throw refused('IS_ADMIN', 'That account is an admin already.');
        if (!canLogIn(state)) throw refused('GUEST', 'A guest must register before it can be an admin.');
        account.add({ type: 'RoleChanged', admin: true });
        return;
      case 'RevokeAdmin':
        if (!state.admin) throw refused('NOT_ADMIN', 'That account is not an admin.');
        account.add({ type: 'RoleChanged', admin: false });
        return;
      case 'EraseAccount':
        this.erasure.erase(account);
        return;
      case 'ExportAccount':
        return;
    }
  }
}
