import type { Migrations } from '@rollbook/event-store';

export const outboxMigrations: Migrations = {
  'outbox/0001': `
    create table outbox (
      id text collate "C" primary key,
      receiver text collate "C" not null,
      account text collate "C",
      data jsonb,
      state text not null check (state in ('PENDING', 'SENT', 'FAILED', 'WITHDRAWN')),
      created_at bigint not null,
      due_at bigint check ((due_at is not null) = (state = 'PENDING')),
      expires_at bigint not null,
      attempts integer not null,
      attempted_at bigint,
      answer text
    );
    create index outbox_due on outbox (receiver, due_at) where due_at is not null;
    create index outbox_by_receiver on outbox (receiver, id);
    create index outbox_by_account on outbox (account) where account is not null;
    create index outbox_by_expiry on outbox (expires_at);

    create table mail_rates (
      key text collate "C" primary key,
      mails text[] not null,
      resets_at bigint not null
    );
  `,
};
